import type { ComponentChildren } from "preact";
import type { StudentView } from "../../check/saved/view.ts";

export type ShownCheck = StudentView["checks"][number];

const STATUS_TEXT = { pass: "passed", fail: "failed", unknown: "unknown" };

interface Props {
  check: ShownCheck;
  shortcut: number;
  /** The box for its points. */
  children: ComponentChildren;
}

export function CheckItem({ check, shortcut, children }: Props) {
  const wasPlayed = check.code !== "not-played";
  return (
    <li class="stack">
      <div class="check-head">
        <h3>
          <kbd>{shortcut}</kbd> {check.name}{" "}
          <span class={check.status}>{wasPlayed ? STATUS_TEXT[check.status] : "not played"}</span>
        </h3>
        {children}
      </div>
      {wasPlayed && <Evidence {...check} />}
    </li>
  );
}

function Evidence({ status, message, transcript, advice, exchange, seed }: ShownCheck) {
  const whole = exchange || (status === "pass" && transcript);
  return (
    <>
      <p class="prose">{message}</p>
      {status !== "pass" && transcript && <pre>{transcript}</pre>}
      {advice && <p class="prose">{advice}</p>}
      {whole && (
        <details>
          <summary>
            {seed === undefined
              ? "This rests on many runs. Show one"
              : `The whole exchange, with seed ${seed}`}
          </summary>
          <pre>{whole}</pre>
        </details>
      )}
    </>
  );
}
