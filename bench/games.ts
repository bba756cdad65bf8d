import { cost, node, RPS, ratio, report, reportScaling, scratch } from "./measure.ts";

export function games(): void {
  const empty = scratch("empty.mjs", "");
  const oneRound = () => node([RPS], "r\nn\n").seconds;
  const startUp = ratio(oneRound, () => node([empty]).seconds, 41);
  report("one-round game ÷ empty ES module", startUp, { max: 1.75 });
  reportScaling("piped game", (rounds) => cost([], "r\ny\n".repeat(rounds)));
}
