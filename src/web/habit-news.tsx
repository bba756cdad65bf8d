// On the board: the coach's latest news, since its panel is far below on a phone.

import { useRef } from "preact/hooks";
import type { Findings, Habit } from "../review/coach/findings.ts";
import { showPanel } from "./focus.ts";

/** For this many rounds, the end of a habit is told before any habit that goes on. */
const END_TOLD_ROUNDS = 10;

/** Matches what follows a finding's first claim: " (9 of 9, …" or ". After a win…". */
const AFTER_CLAIM = /( \(|\. |\.$).*/;

export function HabitNews({ findings }: { findings: Findings }) {
  const ended = useLatestEnd(findings);
  const present = findings.habits.find(({ stopped }) => !stopped);
  const habit = ended?.isFresh ? ended.habit : (present ?? ended?.habit);
  const label = habit?.stopped ? "Habit stopped:" : "Habit found:";
  return (
    <>
      {/* Only the label is read out, since the figures change with every round. */}
      <span class="unseen" aria-live="polite">
        {habit && `${label} see the coach.`}
      </span>
      {habit ? (
        <button
          type="button"
          class={habit.stopped ? "good-news" : undefined}
          onClick={() => showPanel(".habits")}
        >
          <span class="claim">
            <b>{label}</b> {habit.evidence.replace(AFTER_CLAIM, "")}.
          </span>
        </button>
      ) : (
        <p>The coach is watching for habits.</p>
      )}
    </>
  );
}

const keyOf = ({ situation, deed, from }: Habit) => `${situation} ${deed} ${from}`;

/** The coach needs some rounds to be sure of an end, so an end is fresh from when it is reported. */
function useLatestEnd({ habits, rounds }: Findings) {
  const reportedAt = useRef<Map<string, number> | undefined>(undefined);
  const before = reportedAt.current;
  const ends = habits
    .filter(({ stopped }) => stopped)
    .map((habit) => ({ habit, round: before ? (before.get(keyOf(habit)) ?? rounds) : 0 }))
    .sort((a, b) => b.round - a.round || b.habit.to - a.habit.to);
  reportedAt.current = new Map(ends.map(({ habit, round }) => [keyOf(habit), round]));
  const [latest] = ends;
  return latest && { habit: latest.habit, isFresh: rounds - latest.round < END_TOLD_ROUNDS };
}
