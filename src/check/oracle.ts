// Plays the real game beside a run, to learn what was due after each answer.

import { compareOutcome, LOSS, MOVES, type Move, type Outcome, TIE, WIN } from "../core/move.ts";
import type { ListedGame } from "../games/index.ts";
import type { Game } from "../games/steps.ts";
import { type Replayed, replay } from "../session/replay.ts";
import { type Evidence, wholeTurns } from "./evidence.ts";
import type { Run, Turn } from "./running/runner.ts";

export type Next = "move" | "again" | "end";

/** The numbers that a program may show, by the names of their blanks. */
export type Counts = Record<"round" | "wins" | "losses" | "ties" | "guesses", number>;

export interface Due {
  turn: Turn;
  counts: Counts;
  /** The sums of the earlier games in this run, which a restart must not carry over. */
  earlier: Counts;
  /** Each result or verdict that the real game announces. */
  outcomes: Outcome[];
  verdict: Outcome | undefined;
  next: Next;
  /** The number of the round to come, where the program numbers its rounds before they are played. */
  comingRound: number | undefined;
  /** What the program did next. Undefined if we could not tell. */
  came: Next | undefined;
}

/** Which to believe where a program misjudges a round: its own word, or the moves that it showed. */
export type Belief = "result" | "moves";

const COUNTED = { [WIN]: "wins", [LOSS]: "losses", [TIE]: "ties" } as const;
const noCounts = (): Counts => ({ round: 0, wins: 0, losses: 0, ties: 0, guesses: 0 });

/** Follows a run for as long as it can be read and keeps to the game's path. */
export function follow(run: Run, evidence: Evidence, belief: Belief = "result"): Due[] {
  const oracle = new Oracle(evidence.game, evidence.reader.wording.has("again"));
  const numbersAhead = run.turns[0]?.said.counts.some(([blank]) => blank === "round");
  const dues: Due[] = [];
  for (const turn of wholeTurns(run)) {
    const step = oracle.answer(turn, belief);
    if (!step) break;
    const came = whatCame(turn, run);
    const comingRound = numbersAhead && step.next === "move" ? step.counts.round + 1 : undefined;
    dues.push({ turn, came, comingRound, ...step });
    if (came !== step.next) break;
  }
  return dues;
}

function whatCame(turn: Turn, run: Run): Next | undefined {
  if (turn === run.turns.at(-1) && run.end === "exited") return "end";
  const asks = turn.said.prompt?.asks;
  return typeof asks === "string" ? asks : undefined;
}

class Oracle {
  private game: Game;
  private replayed: Replayed;
  private counts = noCounts();
  private earlier = noCounts();

  constructor(
    private readonly listed: ListedGame,
    private readonly asksAgain: boolean,
  ) {
    this.game = listed.start();
    this.replayed = { events: [], next: this.game.next() };
  }

  /** Undefined where the program's reply does not say enough to go on. */
  answer(
    { answer, said }: Turn,
    belief: Belief,
  ): Omit<Due, "turn" | "came" | "comingRound"> | undefined {
    const isOpen = this.listed.length === "open";
    this.replayed.events = [];
    switch (answer.kind) {
      case "move": {
        const shown =
          said.computer === undefined ? undefined : compareOutcome(said.computer, answer.move);
        const outcome = belief === "result" ? (said.outcomes[0] ?? shown) : shown;
        return outcome === undefined ? undefined : this.playRound(answer.move, outcome);
      }
      case "guess":
        this.counts = { ...this.counts, guesses: this.counts.guesses + 1 };
        return said.hint && this.due(said.hint === "correct" ? this.afterGame() : "move");
      case "yes":
        if (!isOpen) this.restart();
        return this.due("move");
      case "no":
        if (isOpen) this.replayed = replay(this.game, { rounds: [] }, this.game.next("no"));
        return this.due("end");
      default:
        return this.due("move");
    }
  }

  private playRound(player: Move, outcome: Outcome) {
    const computer = MOVES.find((move) => compareOutcome(move, player) === outcome) as Move;
    this.replayed = replay(this.game, { rounds: [{ player, computer }] }, this.replayed.next);
    this.counts = { ...this.counts, round: this.counts.round + 1 };
    this.counts[COUNTED[outcome]]++;
    const { done, value: step } = this.replayed.next;
    if (done || step.kind === "game-over") return this.due(this.afterGame());
    return this.due(step.kind === "question" && this.asksAgain ? "again" : "move");
  }

  private afterGame(): Next {
    return this.asksAgain ? "again" : "end";
  }

  private restart(): void {
    const sums = Object.entries(this.counts).map(([name, count]) => [
      name,
      count + this.earlier[name as keyof Counts],
    ]);
    this.earlier = Object.fromEntries(sums);
    this.counts = noCounts();
    this.game = this.listed.start();
    this.replayed = { events: [], next: this.game.next() };
  }

  private due(next: Next) {
    const { events } = this.replayed;
    const announcements = events.filter(
      (event) => event.kind === "message" || event.kind === "verdict",
    );
    const outcomes = announcements.flatMap(({ outcome }) => outcome ?? []);
    const verdict = events.find((event) => event.kind === "verdict")?.outcome;
    return { counts: this.counts, earlier: this.earlier, outcomes, verdict, next };
  }
}
