import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const ROWS_A_PAGE = 10;

/** A table whose links are one stop for Tab, and are reached with the arrow keys. */
export function Grid({ label, children }: { label: string; children: ComponentChildren }) {
  const table = useRef<HTMLTableElement>(null);
  const stopAt = (stop: Element | null | undefined) => {
    for (const link of table.current?.querySelectorAll("a") ?? [])
      link.tabIndex = link === stop ? 0 : -1;
  };
  useLayoutEffect(() => stopAt(table.current?.querySelector("a")), []);
  return (
    <div class="scrolls">
      <table
        ref={table}
        aria-label={label}
        onFocusIn={({ target }) => stopAt(target as Element)}
        onKeyDown={move}
      >
        {children}
      </table>
    </div>
  );
}

function move(event: KeyboardEvent): void {
  if (event.altKey || event.metaKey) return;
  const link = destination(event.key, event.target as HTMLAnchorElement);
  if (!link) return;
  event.preventDefault();
  link.focus({ preventScroll: true });
  // The head of the table first, so that the names of the columns are in view too.
  link.closest("table")?.tHead?.scrollIntoView({ block: "nearest", inline: "nearest" });
  link.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function destination(key: string, from: HTMLAnchorElement): HTMLAnchorElement | undefined {
  const { cellIndex } = from.closest("td, th") as HTMLTableCellElement;
  const across = [...(from.closest("tr")?.querySelectorAll("a") ?? [])];
  const down = [...(from.closest("tbody")?.rows ?? [])].flatMap(
    ({ cells }) => cells[cellIndex]?.querySelector("a") ?? [],
  );
  const [x, y] = [across.indexOf(from), down.indexOf(from)];
  return {
    ArrowLeft: across[x - 1],
    ArrowRight: across[x + 1],
    Home: across[0],
    End: across.at(-1),
    ArrowUp: down[y - 1],
    ArrowDown: down[y + 1],
    PageUp: down[y - ROWS_A_PAGE] ?? down[0],
    PageDown: down[y + ROWS_A_PAGE] ?? down.at(-1),
  }[key];
}
