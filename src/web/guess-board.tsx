import { plural } from "../core/text.ts";
import { DEFAULT_RANGE, objectionTo, type Range, rangeLeft } from "../games/guess.ts";
import type { BoardProps } from "./board-props.ts";
import { focusBoard } from "./focus.ts";
import { SealStrip } from "./seals.tsx";
import { SeedLine } from "./share.tsx";
import { PlayAgain, Status } from "./status.tsx";

const { min, max } = DEFAULT_RANGE;
const LONGEST = "“WWWWWWWW…” is not a whole number from 1 to 100.";

export function GuessBoard({ scene, actions }: BoardProps) {
  const { guesses, isOver } = scene;
  const left = rangeLeft(DEFAULT_RANGE, guesses);
  const taken = plural(guesses.length, "guess", "guesses");
  return (
    <section class="card board guessing" aria-label="Game">
      <p class="range">
        {isOver ? "The number was" : "Numbers left"} <b>{isOver ? left.min : leftText(left)}</b>
      </p>
      <NumberLine left={left} guesses={guesses.map(({ guess }) => guess)} />
      <Status
        scene={scene}
        invitation="Find the number"
        progress={isOver ? "" : `${taken} so far. ${leftSentence(left)}`}
        longest={[LONGEST, ""]}
      />
      <GuessForm scene={scene} actions={actions} />
      <div class="actions">
        <p>{taken}</p>
        <PlayAgain scene={scene} actions={actions} />
      </div>
      <SealStrip scene={scene} />
      <SeedLine scene={scene} actions={actions} />
    </section>
  );
}

function leftText(left: Range): string {
  return left.min === left.max ? "only one" : `${left.min} to ${left.max}`;
}

function leftSentence(left: Range): string {
  return left.min === left.max ? "Only one number fits." : `The number is from ${leftText(left)}.`;
}

function NumberLine({ left, guesses }: { left: Range; guesses: number[] }) {
  const along = (number: number) => (100 * (number - min)) / (max - min + 1);
  return (
    <div class="number-line" aria-hidden="true">
      <div
        class="left"
        style={{ clipPath: `inset(0 ${100 - along(left.max + 1)}% 0 ${along(left.min)}%)` }}
      />
      {guesses.map((guess) => (
        <i
          key={guess}
          style={{ left: `${along(guess + 0.5)}%` }}
          data-guess={guess === guesses.at(-1) ? guess : ""}
        />
      ))}
      <span>{min}</span>
      <span>{max}</span>
    </div>
  );
}

function GuessForm({ scene, actions }: BoardProps) {
  function submit(event: SubmitEvent): void {
    const form = event.currentTarget as HTMLFormElement;
    const text = `${new FormData(form).get("number")}`.trim();
    event.preventDefault();
    form.reset();
    focusBoard();
    // An empty box is a second tap, and must not replace the hint.
    if (text === "") return;
    const objection = objectionTo(text, DEFAULT_RANGE, scene.guesses);
    if (objection) scene.object(objection);
    else actions.answer(text);
  }
  return (
    <form onSubmit={submit}>
      <label for="number">
        Your guess, from {min} to {max}
      </label>
      <input
        id="number"
        name="number"
        inputMode="numeric"
        autocomplete="off"
        disabled={scene.isOver}
      />
      <button type="submit" class="primary" disabled={scene.isOver}>
        Guess
      </button>
    </form>
  );
}
