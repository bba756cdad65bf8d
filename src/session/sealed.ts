import { MOVE_NAMES, type Move } from "../core/move.ts";
import { type Seal, seal } from "../core/seal.ts";
import type { Game, Step } from "../games/steps.ts";
import { intercept } from "./intercept.ts";

/** Seals each thing the computer draws. A move is opened once played, and a number at the end. */
export function* sealed(game: Game): Game {
  let latest: Seal | undefined;
  let isNumber = false;
  const ending = yield* intercept(game, function* (step) {
    if (step.kind === "round" && latest) yield opening(latest);
    const reply = yield step;
    if (step.kind !== "draw-move" && step.kind !== "draw-number") return reply;
    isNumber = step.kind === "draw-number";
    latest = seal(isNumber ? `${reply}` : MOVE_NAMES[reply as Move]);
    yield { kind: "sealed", text: `Sealed: ${latest.sealed}`, sealed: latest.sealed };
    return reply;
  });
  if (isNumber && latest) yield opening(latest);
  return ending;
}

function opening(latest: Seal): Step {
  return { kind: "opened", text: `Opened: ${latest.opened}`, ...latest };
}
