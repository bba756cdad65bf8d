// One student's checks, with the teacher's points and comment.

import { useState } from "preact/hooks";
import type { CheckName } from "../../check/assignment/points.ts";
import type { Judgement } from "../../check/saved/view.ts";
import { isUndecided, type Worth } from "../../check/tally.ts";
import { CheckItem, type ShownCheck } from "./check.tsx";
import { PointsBox } from "./points-box.tsx";
import { focusStudent, KeyButton } from "./shortcuts.tsx";

/** A request that outlives the page may hold 64 KiB, and a character may take six bytes. */
const LONGEST_COMMENT = 10_000;

type Points = Judgement["points"];

interface Props {
  checks: ShownCheck[];
  worth: Worth;
  initial: Judgement;
  needsAnotherLook: boolean;
  onChange(judgement: Judgement): void;
}

export function Judging({ checks, worth, initial, needsAnotherLook, onChange }: Props) {
  const [judgement, setJudgement] = useState(initial);
  function change(part: Partial<Judgement>) {
    const changed = { ...judgement, ...part };
    setJudgement(changed);
    onChange(changed);
  }
  const scoring = {
    checks: checks.map((check) => ({ ...check, points: judgement.points[check.name] })),
    worth,
    points: judgement.points,
    onChange: (points: Points) => change({ points }),
  };
  return (
    <>
      {needsAnotherLook && <AnotherLook onKeep={() => change({})} />}
      <AllAtOnce {...scoring} />
      <CheckList {...scoring} />
      <label class="comment">
        <kbd>C</kbd> Comment for the student
        <textarea
          aria-keyshortcuts="C"
          rows={3}
          maxLength={LONGEST_COMMENT}
          value={judgement.comment}
          onInput={(event) => change({ comment: event.currentTarget.value })}
        />
      </label>
    </>
  );
}

function AnotherLook({ onKeep }: { onKeep(): void }) {
  return (
    <div class="buttons">
      <p class="unknown">This work has changed since you marked it.</p>
      <KeyButton keys="Shift+K" onPress={onKeep}>
        Keep my marks
      </KeyButton>
    </div>
  );
}

interface Scoring {
  checks: ShownCheck[];
  worth: Worth;
  points: Points;
  onChange(points: Points): void;
}

/** These keys need Shift, so that a comment typed outside its box does not change a mark. */
function AllAtOnce({ checks, worth, points, onChange }: Scoring) {
  const undecided = checks.filter(isUndecided);
  function set(changed: Points) {
    onChange(changed);
    // The button is about to be disabled, and would take the focus with it.
    focusStudent();
  }
  function fill(give: Worth) {
    const given = undecided.map(({ name }) => [name, give(name)]);
    set({ ...points, ...Object.fromEntries(given) });
  }
  const hasUndecided = undecided.length > 0;
  const hasOwn = Object.keys(points).length > 0;
  return (
    <div class="buttons">
      <KeyButton keys="Shift+F" onPress={hasUndecided ? () => fill(worth) : undefined}>
        Undecided get full
      </KeyButton>
      <KeyButton keys="Shift+Z" onPress={hasUndecided ? () => fill(() => 0) : undefined}>
        Undecided get 0
      </KeyButton>
      <KeyButton keys="Shift+U" onPress={hasOwn ? () => set({}) : undefined}>
        Take my points back
      </KeyButton>
    </div>
  );
}

function CheckList({ checks, worth, points, onChange }: Scoring) {
  function set(name: CheckName, given: number | undefined) {
    const { [name]: _, ...others } = points;
    onChange(given === undefined ? others : { ...others, [name]: given });
  }
  return (
    <ol>
      {checks.map((check, index) => (
        <CheckItem key={check.name} check={check} shortcut={index + 1}>
          <PointsBox
            check={check}
            shortcut={index + 1}
            worth={worth(check.name)}
            onChange={(given) => set(check.name, given)}
          />
        </CheckItem>
      ))}
    </ol>
  );
}
