// The page that `rps marks` opens.

import { render } from "preact";
import type { ClassView } from "../../check/saved/view.ts";
import { worthIn } from "../../check/tally.ts";
import { linkedKey, linkTo } from "./address.ts";
import { Downloads } from "./downloads.tsx";
import { Outbox } from "./outbox.ts";
import { Progress, SaveFailure } from "./progress.tsx";
import { needsDecision, Roster } from "./roster.tsx";
import { getClass } from "./server.ts";
import { KeyHelp, listenForShortcuts } from "./shortcuts.tsx";
import { Steps } from "./steps.tsx";
import { Student } from "./student.tsx";

const root = document.getElementById("page") as HTMLElement;
const outbox = new Outbox();

function Marks(view: ClassView) {
  const { title, students } = view;
  const rows = students.map((row) => outbox.rows.get(row.key) ?? row);
  const openKey = linkedKey();
  const index = rows.findIndex(({ key }) => key === openKey);
  const open = rows[index];
  const worth = worthIn(view);
  return (
    <>
      <header>
        <div class="title">
          <h1>{title}</h1>
          <Progress rows={rows} outbox={outbox} />
        </div>
        <Steps rows={rows} index={index} />
        <Downloads view={view} outbox={outbox} />
        <SaveFailure rows={rows} outbox={outbox} />
      </header>
      <main>
        <Roster rows={rows} openKey={open?.key} />
        {open ? (
          <Student key={open.key} row={open} worth={worth} outbox={outbox} />
        ) : (
          <p class="card">Choose a student from the list.</p>
        )}
      </main>
      <KeyHelp />
    </>
  );
}

function start(view: ClassView): void {
  // Sorted only once, so that nobody moves in the list on being settled.
  const students = view.students.toSorted(
    (a, b) => Number(needsDecision(b)) - Number(needsDecision(a)),
  );
  const draw = () => render(<Marks {...view} students={students} />, root);
  if (linkedKey() === null && students[0]) history.replaceState(null, "", linkTo(students[0].key));
  document.title = `Marks · ${view.title}`;
  outbox.onChange = draw;
  addEventListener("hashchange", draw);
  draw();
  outbox.flush();
}

/** A second click would skip a student, or download a file twice. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button, summary")) return;
  event.preventDefault();
  event.stopPropagation();
}

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  if (outbox.unsaved.size > 0) event.preventDefault();
}

listenForShortcuts();
addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("beforeunload", warnIfUnsaved);
addEventListener("pagehide", () => outbox.sendAtOnce());
getClass().then(start, (error: Error) => {
  render(<p role="alert">The marks could not be opened. {error.message}</p>, root);
});
