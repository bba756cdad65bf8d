import { useRef } from "preact/hooks";
import { BOTS } from "../bots/index.ts";
import { plural } from "../core/text.ts";
import type { BoardProps } from "./board-props.ts";
import { returnToBoard } from "./focus.ts";
import type { Scene } from "./scene.ts";

const OPENING_KEYS = [" ", "Enter", "F4"];

/**
 * Letters pick a name only while the list is open, or has been reached by Tab and not yet opened.
 * After that the board has them back, so that R plays rock and does not pick `random`.
 */
export function OpponentChoice({ scene, actions }: BoardProps) {
  const use = useRef<"none" | "typed" | "opened">("none");
  // An open list keeps its keys from the page, so a key that arrives finds it shut.
  function onKeyDown({ key, altKey }: KeyboardEvent): void {
    if (altKey || OPENING_KEYS.includes(key)) use.current = "opened";
    else if (use.current !== "opened") use.current = "typed";
    else if (key.length === 1) returnToBoard();
  }
  function onChange(name: string): void {
    actions.chooseOpponent(name);
    if (use.current !== "typed") returnToBoard();
  }
  return (
    <div class="opponent">
      <label for="opponent">Opponent</label>
      <select
        id="opponent"
        value={scene.link.opponent.name}
        onChange={(event) => onChange(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Escape" && returnToBoard()}
        onPointerDown={() => (use.current = "opened")}
        onBlur={() => (use.current = "none")}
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
  if (link.seed !== undefined || link.opponent.name !== "adaptive") return "";
  return remembered > 0
    ? `It remembers your last ${plural(remembered, "round")}.`
    : "It will remember you next time.";
}
