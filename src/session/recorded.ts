import { MOVE_NAMES } from "../core/move.ts";
import { randomHex, type Seal } from "../core/seal.ts";
import type { Game, Step } from "../games/steps.ts";
import { type Entry, OUTCOME_NAMES } from "../review/record.ts";
import { intercept } from "./intercept.ts";

const ID_BYTES = 8;
/** Keeps a line within what the line reader takes, even for a long `exec:` command. */
const MAX_NAME = 500;

/** Hands each round to `save` as it is played. */
export function* recorded(
  game: Game,
  name: string,
  opponent: string,
  save: (entry: Entry) => void,
): Game {
  const newGame = () => ({ id: randomHex(ID_BYTES), game: name, round: 0 });
  let heading = newGame();
  let seal: Seal | undefined;
  const ending = yield* intercept(game, function* (step) {
    const facts = factsOf(step, opponent);
    if (facts) save({ ...heading, round: ++heading.round, ...facts, ...seal });
    seal = step.kind === "opened" ? { sealed: step.sealed, opened: step.opened } : undefined;
    if (step.kind === "verdict") heading = newGame();
    return yield step;
  });
  // A sealed number is opened after the last guess, and so gets a line of its own.
  if (seal) save({ ...heading, ...seal });
  return ending;
}

function factsOf(step: Step, opponent: string) {
  if (step.kind === "guess") return { guess: step.guess, hint: step.hint };
  if (step.kind !== "round") return undefined;
  return {
    opponent: opponent.slice(0, MAX_NAME),
    player: MOVE_NAMES[step.player],
    computer: MOVE_NAMES[step.computer],
    outcome: OUTCOME_NAMES[step.outcome],
  };
}
