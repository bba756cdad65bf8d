// The address says what is open, by name: #bot=rock, or #bot=rock&against=markov.
// Places in the table would lead to other bots once it was ranked another way.

export interface Link {
  bot: string;
  against: string | null;
}

export function linkTo(bot: string, against?: string): string {
  return `#${new URLSearchParams(against === undefined ? { bot } : { bot, against })}`;
}

export function parseLink(hash: string): Link | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const bot = fields.get("bot");
  return bot === null ? undefined : { bot, against: fields.get("against") };
}
