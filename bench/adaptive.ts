import { cost, node, report, reportScaling } from "./measure.ts";

// In a plain Node process and from the built library, which is what users run.
const TIMER = `
import { adaptive } from "./dist/library/index.js";
const random = { nextInt: (bound) => Math.floor(Math.random() * bound) };
function thousandRounds(bot) {
  const start = performance.now();
  for (let round = 0; round < 1000; round++) bot.observe(bot.move(), random.nextInt(3));
  return performance.now() - start;
}
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const veteran = adaptive(random);
for (let thousand = 0; thousand < 1000; thousand++) thousandRounds(veteran);
const pairs = Array.from({ length: 51 }, () => [thousandRounds(adaptive(random)), thousandRounds(veteran)]);
console.error(median(pairs.map(([first]) => first)), median(pairs.map(([first, late]) => late / first)));`;

export function adaptive(): void {
  const [micros = 0, slowing = 0] = node(["--input-type=module"], TIMER)
    .stderr.split(" ")
    .map(Number);
  report("adaptive: µs a move", micros);
  report("adaptive: time a move, after 1,000,000 ÷ first 1,000 rounds", slowing, { max: 1.2 });
  const match = ["arena", "adaptive", "markov", "--matches", "1", "--rounds"];
  reportScaling("adaptive", (rounds) => cost([...match, `${rounds}`]));
}
