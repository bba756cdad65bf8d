import { cost, node, RPS, ratio, report, reportScaling, scratch } from "./measure.ts";

export function review(): void {
  reportScaling("review", (rounds) => cost(["review", recordOf(rounds)]));
  const baseline = process.env.RPS_BASELINE;
  if (!baseline) return;
  const record = recordOf(100_000);
  const seconds = (command: string) => () => node([command, "review", record]).seconds;
  report("review: ours ÷ the baseline, 100,000 rounds", ratio(seconds(RPS), seconds(baseline), 5));
}

/** Many short games, so that whatever is kept for each game shows up too. */
function recordOf(rounds: number): string {
  const record = scratch("games.jsonl", "");
  node(
    [RPS, "five", "--seal", "--save", record],
    "r\np\ns\nr\np\ny\n".repeat(rounds / 5).slice(0, -2),
  );
  return record;
}
