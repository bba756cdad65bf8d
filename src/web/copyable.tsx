import { useState } from "preact/hooks";

export function Copyable({ label, text }: { label: string; text: string | undefined }) {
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
