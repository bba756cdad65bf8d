import { useRef } from "preact/hooks";
import { BOTS } from "../bots/index.ts";
import { plural } from "../core/text.ts";
import { focusBoard } from "./keys.ts";
import type { BoardProps } from "./page.tsx";
import type { Scene } from "./scene.ts";

/** After so long, browsers take a letter for the start of another name. */
const TYPING_MS = 1000;

/** Once a choice is made the focus goes back to the board, so that R plays rock and not `random`. */
export function OpponentChoice({ scene, actions }: BoardProps) {
  const keys = useRef({ areChoosing: false, timer: 0 }).current;
  function onKeyDown({ key, altKey }: KeyboardEvent): void {
    clearTimeout(keys.timer);
    keys.areChoosing = !altKey && key !== " " && key !== "Enter";
    if (/^[a-z-]$/i.test(key)) keys.timer = window.setTimeout(focusBoard, TYPING_MS);
  }
  function onChange(name: string): void {
    actions.chooseOpponent(name);
    if (!keys.areChoosing) focusBoard();
  }
  function forgetKeys(): void {
    clearTimeout(keys.timer);
    keys.areChoosing = false;
  }
  return (
    <div class="opponent">
      <label for="opponent">Opponent</label>
      <select
        id="opponent"
        value={scene.link.opponent.name}
        onChange={(event) => onChange(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onPointerDown={forgetKeys}
        onBlur={forgetKeys}
      >
        {BOTS.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <p>{`${scene.link.opponent.summary}. ${startingPoint(scene)}`}</p>
    </div>
  );
}

function startingPoint({ link, remembered }: Scene): string {
  if (link.seed !== undefined) return `Seed ${link.seed}.`;
  if (link.opponent.name !== "adaptive") return "";
  return remembered > 0
    ? `It remembers your last ${plural(remembered, "round")}.`
    : "It will remember you next time.";
}
