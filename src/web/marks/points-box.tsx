import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isUndecided } from "../../check/tally.ts";
import type { ShownCheck } from "./check.tsx";
import { moveOnAtEnter } from "./shortcuts.tsx";

/** Matches "2", "1.5" or ".25". */
const POINTS = /^(\d+\.?\d{0,2}|\.\d{1,2})$/;

interface Props {
  check: ShownCheck;
  shortcut: number;
  worth: number;
  onChange(points: number | undefined): void;
}

export function PointsBox({ check, shortcut, worth, onChange }: Props) {
  const { text, isRefused, begin, type } = useTyping(check.points, worth, onChange);
  const markersPoints = { pass: `${worth}`, fail: "0", unknown: "?" }[check.status];
  return (
    <>
      <label>
        <input
          aria-label={`Points for ${check.name}`}
          aria-keyshortcuts={`${shortcut}`}
          aria-invalid={isRefused}
          data-undecided={isUndecided(check) ? "" : undefined}
          inputMode="decimal"
          autocomplete="off"
          placeholder={markersPoints}
          value={text}
          onFocus={(event) => begin(event.currentTarget)}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={(event) => isRefused || moveOnAtEnter(event)}
        />{" "}
        of {worth}
      </label>
      {isRefused && (
        <p class="fail" role="alert">
          “{text}” was not saved. Give a number from 0 to {worth}, with at most two decimals, or
          empty the box.
        </p>
      )}
    </>
  );
}

/** Passes on good points as they are typed, and leaves bad ones in the box to be corrected. */
function useTyping(points: number | undefined, worth: number, onChange: Props["onChange"]) {
  const [typed, setTyped] = useState<{ text: string; points: number | undefined }>();
  const before = useRef(points);
  // A button may have changed the points since they were typed.
  useLayoutEffect(() => setTyped((last) => (last?.points === points ? last : undefined)), [points]);
  const text = typed?.text ?? `${points ?? ""}`;
  function begin(box: HTMLInputElement) {
    before.current = points;
    box.select();
  }
  function type(text: string) {
    const parsed = parsePoints(text, worth);
    // Typing a bad "15" has saved a good "1" on the way, which was never meant.
    const next = Number.isNaN(parsed) ? before.current : parsed;
    setTyped({ text, points: next });
    if (next !== points) onChange(next);
  }
  const isRefused = typed !== undefined && Number.isNaN(parsePoints(text, worth));
  return { text, isRefused, begin, type };
}

/** Undefined for an empty box, and NaN for bad points. */
function parsePoints(text: string, worth: number): number | undefined {
  const figure = text.trim().replace(",", ".");
  if (figure === "") return undefined;
  return POINTS.test(figure) && Number(figure) <= worth ? Number(figure) : Number.NaN;
}
