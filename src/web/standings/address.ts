// The address says what is open, by name: #bot=rock, or #bot=rock&against=markov.
// Places in the table would lead to other bots once it was ranked another way.

export function linkTo(bot: string, against?: string): string {
  return `#${new URLSearchParams(against === undefined ? { bot } : { bot, against })}`;
}

export function parseLink(hash: string): { bot: string | null; against: string | null } {
  const fields = new URLSearchParams(hash.slice(1));
  return { bot: fields.get("bot"), against: fields.get("against") };
}
