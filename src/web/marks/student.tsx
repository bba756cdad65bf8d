import { useLayoutEffect, useState } from "preact/hooks";
import type { Judgement, StudentRow, StudentView } from "../../check/saved/view.ts";
import type { Worth } from "../../check/tally.ts";
import { Files } from "./files.tsx";
import { Judging } from "./judging.tsx";
import type { Outbox } from "./outbox.ts";
import { markText } from "./roster.tsx";
import { getStudent } from "./server.ts";
import { focusStudent, moveOnAtEnter } from "./shortcuts.tsx";

interface Props {
  row: StudentRow;
  worth: Worth;
  outbox: Outbox;
}

export function Student({ row, worth, outbox }: Props) {
  const { work, failure } = useWork(row.key, outbox);
  useLayoutEffect(focusStudent, []);
  return (
    <>
      <section class="card checks" aria-labelledby="student">
        <h2 id="student" tabIndex={-1} onKeyDown={moveOnAtEnter}>
          {row.name} <small>{[row.id, row.isLate && "late"].filter(Boolean).join(", ")}</small>
          <span class="mark">{markText(row)}</span>
        </h2>
        {failure && (
          <p class="fail" role="alert">
            This work could not be opened. {failure}
          </p>
        )}
        {work && <p>{foundText(work.view)}</p>}
        {work && (
          <Judging
            checks={work.view.checks}
            worth={worth}
            initial={work.judgement}
            needsAnotherLook={row.needsAnotherLook}
            onChange={(judgement) => outbox.add(row.key, judgement)}
          />
        )}
      </section>
      {work && <Files files={work.view.files} />}
    </>
  );
}

function useWork(key: string, outbox: Outbox) {
  const [work, setWork] = useState<{ view: StudentView; judgement: Judgement }>();
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    // Taken before asking, as a save may finish after the server has answered with older marks.
    const unsaved = outbox.unsaved.get(key);
    getStudent(key).then(
      (view) => {
        setWork({ view, judgement: unsaved ?? judgementIn(view) });
        if (!unsaved) outbox.refresh(view.row);
      },
      (error: Error) => setFailure(error.message),
    );
  }, [key, outbox]);
  return { work, failure };
}

function judgementIn({ checks, comment }: StudentView): Judgement {
  const judged = checks.filter(({ points }) => points !== undefined);
  return { points: Object.fromEntries(judged.map(({ name, points }) => [name, points])), comment };
}

function foundText({ checks, found }: StudentView): string {
  const wasPlayed = checks.every(({ code }) => code !== "not-played");
  return wasPlayed ? found : "The program could not be played.";
}
