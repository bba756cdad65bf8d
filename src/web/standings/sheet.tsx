import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Opens over the tables, so that it is in view wherever they are scrolled to, and leaves them there. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, gives the focus back to the link that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="sheet" closedby="any" onCancel={onClose}>
      <header>
        <h2 id="sheet">{title}</h2>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
