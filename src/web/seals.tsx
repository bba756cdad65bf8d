import { useState } from "preact/hooks";
import { hash, type Seal } from "../core/seal.ts";
import { Copyable } from "./copyable.tsx";
import type { Scene } from "./scene.ts";

const SHORT = 8;
const WHOLE_SEAL = /^[\da-f]{64}$/i;

/** By the board: the seal before the move, and its opening after. */
export function SealStrip({ scene: { sealed, opened } }: { scene: Scene }) {
  function showPanel(): void {
    const panel = document.querySelector(".seal") as HTMLDetailsElement;
    panel.open = true;
    panel.scrollIntoView();
    panel.querySelector("summary")?.focus();
  }
  return (
    <div class="seal-strip">
      <p>
        Sealed now: <code>{sealed?.slice(0, SHORT) ?? "–"}</code>
      </p>
      <p>
        {opened && <code>{opened.sealed.slice(0, SHORT)}</code>}
        {opened && ` held ${opened.opened.split(":")[0]}`}
      </p>
      <button type="button" onClick={showPanel}>
        Check
      </button>
    </div>
  );
}

export function SealPanel({ scene: { sealed, opened } }: { scene: Scene }) {
  return (
    <details class="card fold seal">
      <summary>Proof that the computer does not peek</summary>
      <p>
        It chooses before you do, and shows a seal: the SHA-256 of its choice and a random number.
        Afterwards it shows that text. You need not trust this page: any SHA-256 tool will do, given
        the whole text with no newline after it.
      </p>
      <dl>
        <Copyable label="Sealed now" text={sealed} />
        <Copyable label="Last seal" text={opened?.sealed} />
        <Copyable label="Its opened text" text={opened?.opened} />
        <Copyable
          label="A command that checks it"
          text={opened && `printf '%s' '${opened.opened}' | sha256sum`}
        />
      </dl>
      {opened && <Checker key={opened.sealed} last={opened} waiting={sealed} />}
    </details>
  );
}

/** For a phone, which has no shell. */
function Checker({ last, waiting }: { last: Seal; waiting: string | undefined }) {
  const [text, setText] = useState(last.opened);
  return (
    <div class="checker">
      <label for="opened">Or check it here. Change a letter, and see it fail.</label>
      <input
        id="opened"
        value={text}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p aria-live="polite">{checked(text.trim(), last, waiting)}</p>
    </div>
  );
}

/** A seal pasted in place of its opened text is an easy slip, and must not look like cheating. */
function checked(text: string, last: Seal, waiting: string | undefined) {
  const isStartOf = (sealed = "") => text.length >= SHORT && sealed.startsWith(text.toLowerCase());
  if (isStartOf(waiting)) return <b>That is the seal of the choice still hidden.</b>;
  if (isStartOf(last.sealed)) {
    return (
      <>
        <b>That is the seal just opened.</b> It is the SHA-256 of <code>{last.opened}</code>
      </>
    );
  }
  if (WHOLE_SEAL.test(text))
    return <b>That is some other seal. The download has each round's seal, with its text.</b>;
  const digest = hash(text);
  return (
    <>
      <b>It {digest === last.sealed ? "matches" : "does not match"} the last seal.</b> Its SHA-256
      is <code>{digest}</code>
    </>
  );
}
