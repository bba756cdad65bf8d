import { useState } from "preact/hooks";
import type { Seal } from "../core/seal.ts";
import { Copyable } from "./copyable.tsx";
import { showPanel } from "./focus.ts";
import type { Scene } from "./scene.ts";
import { checkText, type KnownSeals, SHORT_SEAL } from "./seal-check.ts";

/** By the board: the seal before the move, and its opening after. */
export function SealStrip({ scene: { sealed, opened, isOpenedUnplayed } }: { scene: Scene }) {
  return (
    <div class="seal-strip">
      {isOpenedUnplayed ? (
        <p>Opened, never played:</p>
      ) : (
        <p>
          Sealed now: <code>{sealed?.slice(0, SHORT_SEAL) ?? "–"}</code>
        </p>
      )}
      <p>
        {opened && <code>{opened.sealed.slice(0, SHORT_SEAL)}</code>}
        {opened && ` held ${opened.opened.split(":")[0]}`}
      </p>
      <button type="button" onClick={() => showPanel(".seal")}>
        Check
      </button>
    </div>
  );
}

export function SealPanel({ scene, earlier }: { scene: Scene; earlier: Seal[] }) {
  const { sealed, opened } = scene;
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
      {opened && <Checker key={opened.sealed} last={opened} waiting={sealed} earlier={earlier} />}
    </details>
  );
}

/** For a phone, which has no shell. */
function Checker(known: KnownSeals) {
  const [text, setText] = useState(known.last.opened);
  const { verdict, explanation, code } = checkText(text, known);
  return (
    <div class="checker">
      <label for="opened">Or check it here. Change a letter, and no seal fits.</label>
      <input
        id="opened"
        value={text}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p aria-live="polite">
        {verdict && <b>{verdict}</b>} {explanation} {code && <code>{code}</code>}
      </p>
    </div>
  );
}
