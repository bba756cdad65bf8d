// Makes the played checks on one program.

import { createRandom, MAX_SEED, type Random } from "../core/random.ts";
import type { Assignment } from "./assignment/assignment.ts";
import { type Check, checkOf, decide } from "./decide.ts";
import { type PlayedName, Sample } from "./judging/checks.ts";
import { breakdown, type Finding, finding, wholeRunOf } from "./judging/finding.ts";

import { type Expected, findGame, type Game } from "./playing/find-game.ts";
import { Player } from "./playing/player.ts";
import { isBroken, type Turn } from "./reading/turn.ts";
import type { Vocabulary } from "./reading/vocabulary.ts";
import type { Runner } from "./running/run.ts";
import { hiddenCrash, isFixedByHost, stopsAlike } from "./terminal.ts";

export interface Task {
  assignment: Assignment | undefined;
  vocabulary: Vocabulary;
  seed: number;
}

export interface Marked {
  /** Which game it is, and its keys. Empty if it could not be played. */
  found: string;
  checks: Check[];
  /** One whole run, to show for the checks that have no transcript. */
  sample?: string | undefined;
}

export async function playChecks(runner: Runner, task: Task, names: PlayedName[]): Promise<Marked> {
  const marking = new Marking(runner, task, names);
  const marked = await marking.make();
  if (marking.player.replayer.hasDiverged) return playChecks(asUnseeded(runner), task, names);
  return marking.onTerminal ?? marked;
}

/** For a program that draws on something which its host cannot seed. */
function asUnseeded(runner: Runner): Runner {
  return {
    isSeeded: false,
    start: (seed) => runner.start(seed),
    withoutHost: () => runner.withoutHost(),
    close: () => runner.close(),
  };
}

export function notPlayed(why: Check, names: PlayedName[]): Marked {
  const others = (name: PlayedName) => checkOf(name, finding("not-played", {}));
  const told = (name: PlayedName): Check =>
    name === "runs" ? why : { ...why, name, status: "unknown", advice: undefined };
  const teller = names.includes("runs") ? "runs" : names[0];
  return { found: "", checks: names.map((name) => (name === teller ? told(name) : others(name))) };
}

class Marking {
  readonly player: Player;
  /** The marks from a terminal, which take the place of these if the host was at fault. */
  onTerminal: Marked | undefined;
  private readonly seeds: Random;
  private fresh: Promise<Sample | undefined> | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly task: Task,
    private readonly names: PlayedName[],
  ) {
    this.player = new Player(runner, task.vocabulary);
    this.seeds = createRandom(task.seed);
  }

  async make(): Promise<Marked> {
    const { names, task } = this;
    const { game, opening } = await this.find(this.player);
    if (!game) return notPlayed(await this.decide("runs", this.whyNoGame(opening)), names);
    const sample = new Sample(game, task.assignment, this.seeds.nextInt(MAX_SEED));
    const checks = new Map<PlayedName, Check>();
    // A crash in any other check's play counts for `runs`, so that comes last.
    for (const name of names.toSorted((a, b) => Number(a === "runs") - Number(b === "runs"))) {
      const found = await sample.check(name);
      const terminal = found.code === "ran" && (await this.runner.withoutHost());
      const hidden = terminal ? await hiddenCrash(game, terminal) : undefined;
      checks.set(name, await this.decide(name, hidden ?? found, game));
      if (this.onTerminal) return this.onTerminal;
    }
    const run = wholeRunOf(sample.example ?? this.player.latest ?? opening);
    const found = await sample.describe();
    return { found, checks: names.map((name) => checks.get(name) as Check), sample: run };
  }

  private find(player: Player) {
    const random = createRandom(this.seeds.nextInt(MAX_SEED));
    return findGame(player, random, expectedBy(this.task.assignment));
  }

  private whyNoGame(opening: Turn): Finding {
    const broken = this.player.breakdowns[0] ?? this.player.outOfMemory;
    if (broken) return breakdown(broken);
    // With no assignment, it may be meant to take its move in another way, such as an argument.
    const isSilent = opening.stop === "exited" && !opening.previous && this.task.assignment;
    return finding(isSilent ? "never-asked" : "no-game", {}, opening);
  }

  private async decide(name: PlayedName, found: Finding, game?: Game): Promise<Check> {
    const { turn } = found;
    const check = await decide(name, found, () =>
      game && !(turn && isBroken(turn))
        ? this.withFreshDraws(name, turn)
        : this.withoutHost(name, found, game),
    );
    this.player.replayer.forgetLiveRun();
    return check;
  }

  /** The second way for a fault in the game: the program is read anew, and other games are played. */
  private async withFreshDraws(name: PlayedName, turn: Turn | undefined) {
    const { runner } = this;
    if (name === "random" && turn && runner.isSeeded && (await isFixedByHost(turn, runner))) {
      this.onTerminal = await this.markOnTerminal();
      return undefined;
    }
    this.fresh ??= this.freshSample();
    const sample = await this.fresh;
    sample?.game.player.replayer.forgetLiveRun();
    return sample?.check(name);
  }

  private async freshSample(): Promise<Sample | undefined> {
    const { runner, task } = this;
    const player = new Player(runner, task.vocabulary);
    await player.nextSecond();
    const { game } = await this.find(player);
    // No sooner, since finding the game at that pace would take minutes.
    player.isPaced = runner.nextSecond !== undefined;
    return game && new Sample(game, task.assignment, this.seeds.nextInt(MAX_SEED));
  }

  /** The second way for a crash, a hang or a failed start. */
  private async withoutHost(name: PlayedName, found: Finding, game?: Game) {
    const terminal = await this.runner.withoutHost();
    if (await stopsAlike(found.turn as Turn, terminal ?? this.runner)) return found;
    // Other draws may need other answers, so the whole game is played there.
    const marked = await this.markOnTerminal();
    if (
      marked?.checks.some(
        (check) => check.name === name && (check.status === "fail" || check.code === "unconfirmed"),
      )
    )
      return found;
    // If no game was seen through there, the crash may only have been out of reach.
    const isUnplayed = marked?.checks.some(
      (check) => check.name === "results" && check.status === "unknown",
    );
    if (!(game && isUnplayed)) this.onTerminal = marked;
    return undefined;
  }

  private async markOnTerminal(): Promise<Marked | undefined> {
    const terminal = await this.runner.withoutHost();
    return terminal && playChecks(terminal, this.task, this.names);
  }
}

function expectedBy(assignment: Assignment | undefined): Expected {
  if (!assignment) return {};
  const { settings, scenarios } = assignment;
  const steps = scenarios[0]?.steps ?? [];
  const literal = steps.flatMap(({ action, typed }) => (action === "answer" ? (typed ?? []) : []));
  const named = settings.named("answer").map(({ argument = "" }) => argument);
  // A student may ask how many rounds to play, where the answer does not.
  const rounds = scenarios[0]?.rounds ? [`${scenarios[0].rounds}`] : [];
  return {
    kind: settings.game,
    keys: settings.keys,
    range: scenarios[0]?.range,
    answers: [...literal, ...named, ...rounds],
  };
}
