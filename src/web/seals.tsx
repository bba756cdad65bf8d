import { useState } from "preact/hooks";
import { hash, type Seal } from "../core/seal.ts";
import type { Scene } from "./scene.ts";

const SHORT = 8;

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
    <details class="card seal">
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
      {opened && <Checker key={opened.sealed} seal={opened} />}
    </details>
  );
}

function Copyable({ label, text }: { label: string; text: string | undefined }) {
  const [copied, setCopied] = useState<string>();
  async function copy(button: HTMLElement): Promise<void> {
    // Where the clipboard is refused, the text is at least selected, ready to be copied by hand.
    getSelection()?.selectAllChildren(button.previousElementSibling as Element);
    await navigator.clipboard?.writeText(`${text}`).then(
      () => setCopied(text),
      () => {},
    );
  }
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <code>{text ?? "–"}</code>
        <button type="button" disabled={!text} onClick={(event) => copy(event.currentTarget)}>
          {text && text === copied ? "Copied" : "Copy"}
          <span class="unseen">: {label}</span>
        </button>
      </dd>
    </>
  );
}

/** For a phone, which has no shell. */
function Checker({ seal }: { seal: Seal }) {
  const [text, setText] = useState(seal.opened);
  const digest = hash(text.trim());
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
      <p aria-live="polite">
        <b>
          {digest === seal.sealed
            ? "It matches the last seal."
            : "It does not match the last seal."}
        </b>{" "}
        Its SHA-256 is <code>{digest}</code>
      </p>
    </div>
  );
}
