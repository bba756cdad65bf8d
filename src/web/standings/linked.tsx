// What a link opens.

import type { ComponentChildren } from "preact";
import type { HeadToHead } from "../../arena/results/head-to-head.ts";
import type { PageData } from "../../arena/results/highlights.ts";
import type { Link } from "./address.ts";
import { Bot } from "./bot.tsx";
import { Pairing } from "./pairing.tsx";
import { LeftOut } from "./printed.tsx";

export interface View {
  title: string;
  body: ComponentChildren;
}

/** A bot of the field has no row, so its matches are seen from the side of the ranked bots. */
export function viewOf({ bot, against }: Link, data: PageData, pairs: HeadToHead[]): View {
  const inRow = pairs.filter(({ names }) => names[0] === bot);
  const inColumn = pairs.filter(({ names }) => names[1] === bot);
  const pair =
    inRow.find(({ names }) => names[1] === against) ??
    inColumn.find(({ names }) => names[0] === against);
  if (pair) {
    const body = <Pairing pair={pair} rounds={data.report.rounds} />;
    return { title: pair.names.join(" against "), body };
  }
  const own = inRow.length > 0 ? inRow : inColumn;
  if (against === null && own.length > 0)
    return { title: bot, body: <Bot data={data} name={bot} pairs={own} /> };
  const leftOut = data.report.leftOut.filter(({ name }) => name === bot || name === against);
  if (leftOut.length > 0) return { title: "Cannot start", body: <LeftOut entries={leftOut} /> };
  const names = against === null ? bot : `${bot} against ${against}`;
  return {
    title: "Not in these standings",
    body: <p>These standings have no match of {names}.</p>,
  };
}
