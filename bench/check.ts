import { basename } from "node:path";
import { openProgram } from "../src/check/running/open.ts";
import { median, node, RPS, ratio, report } from "./measure.ts";

/** The built command of the last release, to compare with. */
const BASELINE = process.env.RPS_BASELINE;
const RUNS = 5;
const FRESH_GAMES = 1000;

const CLASSIC = {
  Python: "bench/students/classic.py",
  Java: "assignments/classic/RPS.java",
  C: "bench/students/classic.c",
};
const SUDDEN_DEATH = {
  Python: "bench/students/sudden-death.py",
  Java: "bench/students/SuddenDeath.java",
  C: "bench/students/sudden-death.c",
};

const seconds = (command: string, ...args: string[]) => node([command, "check", ...args]).seconds;

export async function check(): Promise<void> {
  if (!BASELINE) console.log("check: set RPS_BASELINE to compare with another build");
  for (const path of Object.values(CLASSIC)) reportMarking("classic", path);
  for (const path of Object.values(SUDDEN_DEATH)) reportMarking("sudden-death", path);
  await reportFreshGames(SUDDEN_DEATH.Python);
  await reportFreshGames(SUDDEN_DEATH.Java);
  reportJobs();
  reportConfinement();
}

function reportMarking(game: string, path: string): void {
  const ours: number[] = [];
  const ratios: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const time = seconds(RPS, game, path);
    ours.push(time);
    if (BASELINE) ratios.push(time / seconds(BASELINE, game, path));
  }
  const name = basename(path);
  report(`check: seconds for ${name}`, median(ours));
  if (BASELINE) report(`check: ours ÷ the baseline, ${name}`, median(ratios), { max: 1.5 });
}

async function reportFreshGames(path: string): Promise<void> {
  const opened = await openProgram({ name: path, path }, {});
  if ("cause" in opened) throw new Error(`${path}: ${opened.cause}\n${opened.log}`);
  const [runner] = opened;
  const start = performance.now();
  for (let count = 0; count < FRESH_GAMES; count++) {
    const game = await runner.start(count);
    await game.type("1");
  }
  const time = (performance.now() - start) / 1000;
  await runner.close();
  report(`check: seconds for 1,000 fresh games of ${basename(path)}`, time);
}

function reportJobs(): void {
  const thirty = Array.from({ length: 30 }, (_, i) => (i % 2 ? CLASSIC.Java : CLASSIC.Python));
  const withJobs = (jobs: string) => seconds(RPS, "classic", ...thirty, "--jobs", jobs);
  report("check: one job ÷ two, a class of 30", withJobs("1") / withJobs("2"), { min: 1.6 });
}

function reportConfinement(): void {
  const programs = Array.from({ length: 4 }, () => Object.values(CLASSIC)).flat();
  const marking = (...flags: string[]) => seconds(RPS, "classic", ...programs, ...flags);
  const cost = ratio(marking, () => marking("--unconfined"), RUNS);
  report("check: confined ÷ unconfined, a class of 12", cost, { max: 1.1 });
}
