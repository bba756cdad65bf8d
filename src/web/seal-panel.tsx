import type { Scene } from "./scene.ts";

export function SealPanel({ scene: { sealed, opened } }: { scene: Scene }) {
  return (
    <details class="card seal">
      <summary>Proof that the computer does not peek</summary>
      <p>
        It chooses before you do, and shows the SHA-256 of its choice and a random number. To check
        an opened seal, run <code>printf 'TEXT' | sha256sum</code>.
      </p>
      <dl>
        <dt>Sealed now</dt>
        <dd>{sealed ?? "–"}</dd>
        <dt>Last seal</dt>
        <dd>{opened?.sealed ?? "–"}</dd>
        <dt>Its opened text</dt>
        <dd>{opened?.opened ?? "–"}</dd>
      </dl>
    </details>
  );
}
