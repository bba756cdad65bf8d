import type { StudentRow } from "../../check/saved/view.ts";
import { linkTo } from "./address.ts";
import { needsDecision } from "./roster.tsx";
import { KeyButton } from "./shortcuts.tsx";

/** The ways to move on from the student at `index`. */
export function Steps({ rows, index }: { rows: StudentRow[]; index: number }) {
  const others = [...rows.slice(index + 1), ...rows.slice(0, Math.max(index, 0))];
  return (
    <div class="buttons">
      <KeyButton keys="K" onPress={opener(rows[index - 1])}>
        Previous
      </KeyButton>
      <KeyButton keys="J" onPress={opener(rows[index + 1])}>
        Next
      </KeyButton>
      <KeyButton keys="N Control+Enter" onPress={opener(others.find(needsDecision))}>
        Next to decide
      </KeyButton>
    </div>
  );
}

function opener(row: StudentRow | undefined) {
  if (!row) return undefined;
  return () => {
    // Points that were refused would otherwise go out of sight with their message.
    const refused = document.querySelector<HTMLElement>("[aria-invalid=true]");
    if (refused) refused.focus();
    else location.assign(linkTo(row.key));
  };
}
