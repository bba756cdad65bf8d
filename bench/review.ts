import { cost, node, RPS, reportScaling, scratch } from "./measure.ts";

export function review(): void {
  reportScaling("review", (rounds) => {
    const record = scratch("games.jsonl", "");
    // Many short games, so that whatever is kept for each game shows up too.
    node(
      [RPS, "five", "--seal", "--save", record],
      "r\np\ns\nr\np\ny\n".repeat(rounds / 5).slice(0, -2),
    );
    return cost(["review", record]);
  });
}
