import type { StudentRow } from "../../check/saved/view.ts";
import { plural } from "../../core/text.ts";
import type { Outbox } from "./outbox.ts";

export function Progress({ rows, outbox }: { rows: StudentRow[]; outbox: Outbox }) {
  const undecided = rows.filter((row) => row.isUndecided).length;
  const flagged = rows.filter((row) => row.needsAnotherLook).length;
  return (
    <>
      <p class="saving">{outbox.unsaved.size > 0 ? "Saving…" : "All changes saved."}</p>
      <p role="status">
        {undecided} of {plural(rows.length, "student")} undecided
        {flagged > 0 && `, ${flagged} to look at again`}.
      </p>
    </>
  );
}

export function SaveFailure({ rows, outbox }: { rows: StudentRow[]; outbox: Outbox }) {
  if (outbox.failures.size === 0) return null;
  const names = rows.filter(({ key }) => outbox.failures.has(key)).map(({ name }) => name);
  const reasons = new Set(outbox.failures.values());
  return (
    <div class="alarm" role="alert">
      <b>Not saved: your changes for {names.join("; ")}.</b> {[...reasons].join(" ")}
      <br />
      Keep this page open, and it will try again.
    </div>
  );
}
