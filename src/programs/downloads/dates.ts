// The dates in Brightspace's file names, whose form depends on the site's language.

const LOCALES = ["en", "fr", "es", "pt", "nl", "de"];
/** Matches the time that ends a date, with or without its colon: "1149 AM", "9_05 p.m.", "2305". */
const TIME = /(?<!\d)(\d{1,2})[:_.h]?(\d\d)\s*(?:([ap])\.?\s?m\.?)?$/i;

/** From "Dec 5, 2024 1149 PM" to "2024-12-05-23-49". Gives nothing for a date that is in doubt. */
export function sortableDate(text: string): string | undefined {
  const [, hour, minute, half] = text.match(TIME) ?? [];
  const day = dayIn(text.replace(TIME, ""));
  if (!hour || !day) return undefined;
  const afternoon = half?.toLowerCase() === "p" ? 12 : 0;
  const hour24 = half ? (Number(hour) % 12) + afternoon : hour;
  return [...day, hour24, minute].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** The year, month and day. "05-12-2024" could be in May or in December, so it is not read. */
function dayIn(text: string): string[] | undefined {
  const yearFirst = text.match(/^(\d{4})-(\d\d)-(\d\d)\b/);
  if (yearFirst) return yearFirst.slice(1);
  const year = text.match(/\b\d{4}\b/)?.[0];
  const day = text.match(/\b\d{1,2}\b/)?.[0];
  const month = monthNamed(text.match(/\p{L}{3,}/u)?.[0] ?? "?");
  return year && day && month ? [year, `${month}`, day] : undefined;
}

/** From 1 to 12, for a month's name or the start of it. */
function monthNamed(word: string): number | undefined {
  const months = Array.from({ length: 12 }, (_, i) => new Date(2000, i, 15));
  for (const locale of LOCALES) {
    const { format } = new Intl.DateTimeFormat(locale, { month: "long" });
    const index = months.findIndex((month) =>
      format(month).toLowerCase().startsWith(word.toLowerCase()),
    );
    if (index >= 0) return index + 1;
  }
  return undefined;
}
