// Decides which runs to play: probes of the input, then games until all is seen, then many draws.

import { setTimeout as sleep } from "node:timers/promises";
import { MOVES } from "../core/move.ts";
import { createRandom } from "../core/random.ts";
import type { ListedGame } from "../games/index.ts";
import { flow } from "./checks/flow.ts";
import { isHeeded } from "./checks/input.ts";
import { random, weighMoves } from "./checks/random.ts";
import { results } from "./checks/results.ts";
import { mishapIn, runs } from "./checks/runs.ts";
import { score } from "./checks/score.ts";
import { dealsIn, ignoresTheClock, secondOf } from "./draws.ts";
import { type Evidence, wholeTurns } from "./evidence.ts";
import type { Reader } from "./reading/reader.ts";
import type { Answer, Run, Runner, Turn } from "./running/runner.ts";
import { guessing, type Kind, type Plan, Tactics } from "./tactics.ts";

const KINDS: Kind[] = ["move", "yes", "no"];
const MAX_RUNS = 80;
/** A program that is already known to be broken is given fewer runs to show the rest. */
const MAX_RUNS_IF_BROKEN = 15;
/** Hints can be wrong for some numbers only. */
const GUESSING_GAMES = 12;
const SHORT_RUN = { min: 10, max: 40 };
const LONG_RUN = 500;
const DRAWS = { fair: 200, wanted: 1000, most: 5000 };
/** Where each game needs a new start of the program, a fair sample has to do after this long. */
const DRAWING_MS = 3000;
/** After this long, so has any sample that can pass. */
const DRAWING_LIMIT_MS = 15_000;
/** Starts within one second, of a program that may be seeded by it. */
const RUNS_A_SECOND = 3;

export class Marker {
  readonly evidence: Evidence;
  private readonly tactics: Tactics;
  private otherCase: Kind[] = [];

  constructor(
    game: ListedGame,
    reader: Reader,
    private readonly runner: Runner,
  ) {
    this.evidence = { game, reader, plain: [], probes: [] };
    this.tactics = new Tactics(game, reader.wording, createRandom(1));
  }

  async gather(withDraws: boolean): Promise<Evidence> {
    await this.probeCases();
    // With no prompt to answer, every run would be the same.
    if (this.evidence.plain.every(({ turns }) => turns.length === 1)) return this.evidence;
    await this.probe(this.tactics.badErrands());
    if (this.evidence.game.playedWith === "numbers") {
      const { min, max } = this.evidence.reader.wording.range;
      for (const end of [min, max]) await this.probe([guessing(end)]);
    }
    await this.playUntilAllIsSeen();
    if (withDraws && this.evidence.game.playedWith === "moves") await this.gatherDraws();
    return this.evidence;
  }

  private get hasTime(): boolean {
    return Date.now() < this.runner.deadline;
  }

  private play(plan: Partial<Plan>): Promise<Run> {
    const whole = { otherCase: this.otherCase, wantsMore: () => false, ...plan };
    return this.runner.run(this.tactics.following(whole));
  }

  /** Finds a case that the program takes, so that its logic can be judged even if it takes only one. */
  private async probeCases(): Promise<void> {
    const { game, plain, probes } = this.evidence;
    const inCase = (otherCase: Kind[]) => {
      const moves = game.playedWith === "moves" ? MOVES : [];
      const errands = moves.map((move) => this.tactics.move(move, otherCase.length > 0));
      return this.play({
        errands,
        otherCase,
        wantsMore: (turns) => count(turns, "yes") === 0 && turns.length < 20,
      });
    };
    const asWritten = await inCase([]);
    if (asWritten.turns.length === 1) return void plain.push(asWritten);
    const other = await inCase(KINDS);
    this.otherCase = KINDS.filter(
      (kind) => shareHeeded(asWritten, kind) === 0 && shareHeeded(other, kind) > 0,
    );
    (this.otherCase.length > 0 ? probes : plain).push(asWritten);
    probes.push(other);
    if (this.otherCase.length === 0) return;
    // A refused "yes" or move cuts a run short, so the kinds after it have yet to be tried.
    const [mended, swapped] = [
      await inCase(this.otherCase),
      await inCase(KINDS.filter((kind) => kind !== "no")),
    ];
    plain.push(mended);
    probes.push(swapped);
  }

  private async probe(errands: Answer[]): Promise<void> {
    while (errands.length > 0 && this.hasTime) {
      const before = errands.length;
      const run = await this.play({ errands });
      this.evidence.probes.push(run);
      if (errands.length === before || mishapIn(run)) return;
    }
  }

  private async playUntilAllIsSeen(): Promise<void> {
    const { evidence } = this;
    const isGuessing = evidence.game.playedWith === "numbers";
    // Moves are drawn for `random` afterwards, in longer runs.
    const served = isGuessing ? [results, score, flow, random] : [results, score, flow];
    for (let played = 0; played < MAX_RUNS && this.hasTime; played++) {
      const findings = served.map((check) => check(evidence));
      const wanted = findings.some(({ isUnreached }) => isUnreached);
      const isBroken =
        [...findings, random(evidence), runs(evidence)].some(({ status }) => status === "fail") ||
        evidence.plain.some(mishapIn);
      const isDue = played < (isGuessing ? GUESSING_GAMES : 1);
      if (!(wanted || isDue) || (isBroken && played >= MAX_RUNS_IF_BROKEN)) return;
      await this.paceStarts(RUNS_A_SECOND);
      evidence.plain.push(await this.play({ wantsMore: this.untilNewVerdict() }));
    }
  }

  /** Where the player decides when to stop, it stops at a verdict that has not been seen. */
  private untilNewVerdict(): Plan["wantsMore"] {
    const { game, plain } = this.evidence;
    if (game.length !== "open") return (turns) => turns.length < SHORT_RUN.max;
    const seen = new Set(plain.map(({ turns }) => lead(turns)));
    return (turns) => {
      const rounds = count(turns, "move");
      return (
        rounds < SHORT_RUN.min || (rounds < SHORT_RUN.max && seen.size < 3 && seen.has(lead(turns)))
      );
    };
  }

  private async gatherDraws(): Promise<void> {
    const { evidence } = this;
    const began = Date.now();
    for (let played = 0; this.hasTime; played++) {
      const { finding, draws, isSuspect } = weighMoves(evidence);
      const isSettled = finding.status !== "pass" && !finding.isUnreached;
      const allowed = draws >= DRAWS.fair ? DRAWING_MS : DRAWING_LIMIT_MS;
      const isEnough = draws >= DRAWS.wanted || Date.now() - began > allowed;
      if (isSettled || draws >= DRAWS.most) return;
      if (finding.status === "pass" && played >= 2 && isEnough && !isSuspect) return;
      await this.paceStarts(1);
      const stopAt = Date.now() + DRAWING_MS;
      let rounds = 0;
      const wantsMore = (turns: Turn[]) => {
        if (turns.at(-1)?.answer.kind === "move") rounds++;
        return rounds < LONG_RUN && Date.now() < stopAt;
      };
      evidence.plain.push(await this.play({ wantsMore }));
    }
  }

  /** Waits for the clock's next second, if the program may be seeded by it and has had its starts. */
  private async paceStarts(allowed: number): Promise<void> {
    const { game, plain } = this.evidence;
    const deals = dealsIn(plain, game.length !== "open").filter(({ isFirst }) => isFirst);
    const now = Date.now();
    const recent = deals.filter(({ seconds }) => seconds[1] >= secondOf(now));
    if (recent.length >= allowed && !ignoresTheClock(deals)) await sleep(1030 - (now % 1000));
  }
}

function count(turns: Turn[], kind: Kind): number {
  return turns.filter(({ answer }) => answer.kind === kind).length;
}

/** 1, 0 or -1 as the player is ahead, level or behind, by the program's own word. */
function lead(turns: Turn[]): number {
  const rounds = turns.filter(({ answer }) => answer.kind === "move");
  return Math.sign(rounds.reduce((sum, { said }) => sum + (said.outcomes[0] ?? 0), 0));
}

function shareHeeded(run: Run, kind: Kind): number {
  const turns = wholeTurns(run).filter(({ answer }) => answer.kind === kind);
  return turns.filter(isHeeded).length / turns.length;
}
