import { plural } from "../core/text.ts";
import { DEFAULT_RANGE, rangeAfter } from "../games/guess.ts";
import type { EventOf } from "../games/steps.ts";
import type { Scene } from "./scene.ts";
import { PlayAgain, Status } from "./status.tsx";

const { min, max } = DEFAULT_RANGE;

export function GuessBoard({ scene }: { scene: Scene }) {
  const ranges = scene.guesses.map(({ guess, hint }) => rangeAfter(guess, hint));
  const low = Math.max(min, ...ranges.map(([from]) => from));
  const high = Math.min(max, ...ranges.map(([, to]) => to));
  const guesses = plural(scene.guesses.length, "guess", "guesses");
  return (
    <section class="card board" aria-label="Game">
      <p class="range">
        The number is <b>{low === high ? low : `${low} to ${high}`}</b>
      </p>
      <NumberLine low={low} high={high} guesses={scene.guesses} />
      <Status
        scene={scene}
        invitation="Find the number"
        progress={`${guesses}, ${low} to ${high} left.`}
      />
      <GuessForm scene={scene} />
      <div class="actions">
        {scene.isOver ? <PlayAgain scene={scene} /> : <p>{guesses} so far</p>}
      </div>
    </section>
  );
}

function NumberLine({
  low,
  high,
  guesses,
}: {
  low: number;
  high: number;
  guesses: EventOf<"guess">[];
}) {
  const along = (number: number) => (100 * (number - min)) / (max - min + 1);
  const marks = [...new Set(guesses.map(({ guess }) => guess))];
  return (
    <div class="number-line" aria-hidden="true">
      <div
        class="left"
        style={{ clipPath: `inset(0 ${100 - along(high + 1)}% 0 ${along(low)}%)` }}
      />
      {marks.map((guess) => (
        <i
          key={guess}
          style={{ left: `${along(guess + 0.5)}%` }}
          data-guess={guess === guesses.at(-1)?.guess ? guess : ""}
        />
      ))}
      <span>{min}</span>
      <span>{max}</span>
    </div>
  );
}

function GuessForm({ scene }: { scene: Scene }) {
  const submit = (event: SubmitEvent) => {
    const form = event.currentTarget as HTMLFormElement;
    event.preventDefault();
    scene.answer(`${new FormData(form).get("guess")}`);
    form.reset();
  };
  return (
    <form onSubmit={submit}>
      <label for="guess">
        Your guess, from {min} to {max}
      </label>
      <input
        id="guess"
        name="guess"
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
