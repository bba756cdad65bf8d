import { plural } from "../core/text.ts";
import type { Link } from "./link.ts";
import type { Shelf } from "./shelf.ts";

/** What has gone wrong, above the board. */
export function Notices({ link, shelf: { hasUnsaved, unreadable } }: { link: Link; shelf: Shelf }) {
  const notices = [
    link.complaint,
    hasUnsaved &&
      "This browser's storage is full or blocked. Download your games, below, before you leave.",
    unreadable > 0 &&
      `${plural(unreadable, "saved round")} could not be read. Nothing was overwritten.`,
  ];
  return (
    <p class="notices" role="alert">
      {notices.filter(Boolean).join(" ")}
    </p>
  );
}
