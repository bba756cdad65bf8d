import { printable } from "../core/text.ts";

/** The board keeps room for this many characters of an entry. */
const LENGTH_SHOWN = 8;

/**
 * Turns "That is not a number" into "“abc” is not a number". A terminal still shows what was typed,
 * but the page has emptied its box, and two complaints in a row would look like one.
 */
export function namingEntry(complaint: string, entry: string): string {
  const characters = [...printable(entry)];
  const start = characters.slice(0, LENGTH_SHOWN).join("");
  const shown = characters.length > LENGTH_SHOWN ? `${start}…` : start;
  return complaint.replace(/^That(?= is not )/, () => `“${shown}”`);
}
