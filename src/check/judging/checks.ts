// The checks that are made by playing. Each takes its own sample, so that it can be made again.

import { createRandom, MAX_SEED, type Random } from "../../core/random.ts";
import type { Assignment } from "../assignment/assignment.ts";
import type { CheckName } from "../assignment/points.ts";
import { bisect } from "../playing/bisect.ts";
import type { Game } from "../playing/find-game.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import { perform } from "../playing/perform.ts";
import { answersUpTo, printedSince, runUpTo, type Turn } from "../reading/turn.ts";
import { breakdown, type Finding, finding } from "./finding.ts";
import { describeGame } from "./found.ts";
import { guesses } from "./guesses.ts";
import { endFault, keyFault } from "./keys-taken.ts";
import { movesDrawn } from "./moves-drawn.ts";
import { numbersDrawn } from "./numbers-drawn.ts";
import type { Level } from "./range-ends.ts";
import { movesShown, rounds } from "./rounds.ts";
import { openingsOf, playScenarios, type ScenarioFindings } from "./scenarios.ts";
import { untoldHints, untoldResults, untoldWin } from "./untold.ts";

export type PlayedName = Exclude<CheckName, "code">;

const RUNS = 6;
/** Checks that share a stream play the same games, which are then played only once. */
const STREAMS = ["scenarios", "endings", "games", "keys", "levels"] as const;

/** One sample of play. Two with different seeds share no draws. */
export class Sample {
  /** The end of one ordinary run, in which the player stops when asked. */
  example: Turn | undefined;
  private scenarios: Promise<ScenarioFindings> | undefined;

  constructor(
    readonly game: Game,
    private readonly assignment: Assignment | undefined,
    private readonly seed: number,
  ) {}

  async check(name: PlayedName): Promise<Finding> {
    if (name === "runs") return this.runs();
    if (name === "results") return this.results();
    if (name === "random") return this.random();
    const fault = name === "input" ? await this.keysTaken() : undefined;
    return fault ?? (await this.played())[name];
  }

  describe(): Promise<string> {
    return describeGame(this.game, this.stream("games"));
  }

  /** Each use has a stream of its own, so that `--only` does not change what a check sees. */
  private stream(use: (typeof STREAMS)[number]): Random {
    const seeds = createRandom(this.seed);
    for (let skipped = 0; skipped < STREAMS.indexOf(use); skipped++) seeds.nextInt(MAX_SEED);
    return createRandom(seeds.nextInt(MAX_SEED));
  }

  private played(): Promise<ScenarioFindings> {
    this.scenarios ??= playScenarios(
      this.game,
      this.assignment as Assignment,
      this.stream("scenarios"),
    );
    return this.scenarios;
  }

  /** It is made last, since a crash in any other check's play counts too. */
  private async runs(): Promise<Finding> {
    const { game } = this;
    const { player, questions } = game;
    const random = this.stream("endings");
    // A crash on one draw is in the table already, and a few runs may miss that draw.
    if (game.kind === "moves" && game.keys.isOffered)
      for (const { turn } of game.table.cells) player.noted(turn);
    for (let count = 0; count < RUNS && player.breakdowns.length === 0; count++) {
      if (game.kind === "moves") {
        await game.run(random, count + 1);
        this.example = player.latest;
        continue;
      }
      const start = await player.start(random.nextInt(MAX_SEED), game.path);
      const last = (await game.play(start, (made) => bisect(made, game.range, true))).at(-1);
      const wish = count % 2 ? "again" : "stop";
      if (last?.isLast) await questions.pursue(last.turn, wish);
      if (wish === "stop") this.example = player.latest;
    }
    if (game.kind === "guess" && game.isCertain) await game.endings.lose();
    if (this.assignment) await this.played();
    const [shortest] = player.breakdowns.toSorted((a, b) => runUpTo(a).length - runUpTo(b).length);
    return shortest ? breakdown(shortest) : finding("ran", {});
  }

  private async results(): Promise<Finding> {
    const { game, assignment } = this;
    if (game.kind === "guess") {
      const hints = assignment?.tellsApart("high", "low") ? await untoldHints(game) : undefined;
      const win = await untoldWin(game, assignment?.tellsApart("correct", "low") ?? false);
      return hints ?? win ?? guesses(game, this.stream("games"));
    }
    if (assignment && !assignment.hasResults) return movesShown(game);
    const isDue = assignment?.tellsApart("win", "lose");
    const missing = isDue ? await untoldResults(game, this.stream("games")) : undefined;
    const found = missing ?? (await rounds(game, this.stream("games")));
    // Where the assignment gives the keys, a refused one is a fault of `input`.
    const isOfInput = found.code === "key-refused" && assignment?.hasExactKeys;
    return isOfInput ? finding("keys-unclear", {}, found.turn) : found;
  }

  private async random(): Promise<Finding> {
    const { game } = this;
    const asked = game.first.previous && printedSince(undefined, game.first.previous);
    if (asked && game.player.language.has(asked, "seed")) return finding("seed-asked", {});
    if (game.kind === "moves") return movesDrawn(game, this.stream("games"));
    return numbersDrawn(game, this.stream("games"), await this.levels(game));
  }

  private async keysTaken(): Promise<Finding | undefined> {
    const { game } = this;
    if (game.kind === "moves")
      return keyFault(game, this.assignment as Assignment, this.stream("keys"));
    return endFault(game, await this.levels(game), this.stream("keys"));
  }

  private async levels(game: GuessGame): Promise<Level[]> {
    const { player, questions } = game;
    const levels: Level[] = [];
    for (const opening of openingsOf(this.assignment?.scenarios ?? [])) {
      const last = (await perform(game, opening, this.stream("levels")))?.taken.at(-1)?.turn;
      const first = last && (await questions.pursue(last, "again"));
      if (!first || (await questions.stateAt(first)) !== "playing") continue;
      const path = answersUpTo(first, true);
      levels.push({
        start: (seed) => player.start(seed, path),
        range: opening.range,
        mayOmitEnds: false,
      });
    }
    const own = {
      start: (seed: number) => player.start(seed, game.path),
      range: game.stated,
      mayOmitEnds: true,
    };
    return levels.length > 0 ? levels : [own];
  }
}
