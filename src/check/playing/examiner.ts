// Which runs to play once the keys are known: plain games in batches, and probes of the input.

import { MOVES, type Move, TIE } from "../../core/move.ts";
import { createRandom } from "../../core/random.ts";
import type { Assignment } from "../assignment/assignment.ts";
import {
  advance,
  type Counts,
  ENDLESS,
  isOpenEnded,
  OPENING,
  type Rules,
} from "../assignment/rules.ts";
import { glance } from "../reading/reader.ts";
import type { Answer, Run, Turn } from "../reading/turn.ts";
import type { Conversation, Tactic } from "./conversation.ts";
import type { Controls } from "./scout.ts";
import { bisecting, interrupting, rounds } from "./tactics.ts";

/** Where the player decides when to stop: at once, at each verdict, and where a score passes 9. */
const STOPS: ((counts: Counts) => boolean)[] = [
  ({ round }) => round >= 1,
  ({ wins, losses }) => wins === losses && wins > 0,
  ({ wins, losses }) => wins > losses && losses > 0,
  ({ wins, losses }) => losses > wins && wins > 0,
  ({ wins, losses }) => Math.max(wins, losses) > 9,
  ({ round }) => round >= 12,
];
/** The most rounds in a run, and those of the one long game. */
const ROUNDS = { usual: 40, long: 300 };
/** A start costs far more on a terminal than under a host. */
const BATCH = {
  hosted: { rounds: 1000, starts: 1000, games: 300 },
  terminal: { rounds: 1000, starts: 50, games: 16 },
};
/** How many times each answer is probed. A wrong result may need one move of the computer's. */
const PROBES = 6;

export class Examiner {
  private readonly random = createRandom(2);
  private played = 0;

  /** `rules` are those that the program should keep, where there are any. */
  constructor(
    private readonly conversation: Conversation,
    private readonly controls: Controls,
    private readonly rules: Rules | undefined,
  ) {}

  async batch(isHosted: boolean): Promise<Run[]> {
    const size = isHosted ? BATCH.hosted : BATCH.terminal;
    const starts = this.controls.game === "moves" ? size.starts : size.games;
    const runs: Run[] = [];
    for (
      let moves = 0;
      moves < size.rounds && runs.length < starts && !this.conversation.isSpent;
    ) {
      const run = await this.conversation.play(this.nextTactic());
      moves += run.filter(({ answer }) => answer.kind === "move").length;
      runs.push(run);
    }
    return runs;
  }

  /** One game, and no restart, in which a program may seed its generator again. */
  oneGame(isOpen: boolean): Promise<Run> {
    return this.conversation.play(
      this.playing(({ round }) => round >= (isOpen ? ROUNDS.usual : 1), 1),
    );
  }

  /** Each bad answer early and late in a game, and each key in each case, also after a bad answer. */
  async probe(bad: string[], valid: Answer[]): Promise<Run[]> {
    const bads = bad.map((text): Answer => ({ kind: "bad", text }));
    const afterBad = valid.flatMap((answer, i) =>
      bads.length > 0 ? [bads[i % bads.length], answer] : [],
    );
    const midGame = bads.flatMap((answer) => [undefined, undefined, answer, undefined]);
    const errands = [
      ...bads,
      ...Array.from({ length: PROBES }, () => [...valid, ...afterBad, ...midGame]).flat(),
    ];
    const runs: Run[] = [];
    for (let mishaps = 0; errands.length > 0 && mishaps < 3 && !this.conversation.isSpent; ) {
      const left = errands.length;
      const tactic = this.playing(({ round }) => errands.length === 0 || round >= ROUNDS.usual, 1);
      const run = await this.conversation.play(interrupting(tactic, errands));
      if (/hung|flooded/.test(`${run.at(-1)?.stop}`)) mishaps += 2;
      runs.push(run);
      if (errands.length === left) break;
    }
    return runs;
  }

  /** Plays on, or stops, by this key and not by the program's own. */
  probeKey(kind: "yes" | "no", text: string): Promise<Run> {
    const tactic = this.playing(({ round }) => round >= 1, 1);
    return this.conversation.play((last, run) => {
      if (last.answer.kind === kind && last.answer.text === text) return undefined;
      const isDue =
        last.prompt?.kind === "again" || (kind === "no" && this.quitsByKey && run.length > 1);
      return isDue ? { kind, text } : tactic(last, run);
    });
  }

  private get quitsByKey(): boolean {
    return this.rules !== undefined && isOpenEnded(this.rules) && !this.rules.asksAgain;
  }

  private nextTactic(): Tactic {
    const place = this.played++;
    const { controls } = this;
    if (controls.game === "moves") {
      const isLong = place === STOPS.length;
      const stop = STOPS[place % STOPS.length] as (counts: Counts) => boolean;
      return this.playing(
        (counts) =>
          isLong ? counts.round >= ROUNDS.long : stop(counts) || counts.round >= ROUNDS.usual,
        1,
      );
    }
    // Most games begin at the ends of the range, where the classic bugs are. A few are slow.
    const { min, max } = controls.range;
    const slow = Array.from({ length: Math.min(max - min, 25) }, (_, i) => min + i);
    const first =
      place % 60 === 5 ? slow : place % 8 === 0 ? [] : place % 2 ? [max, min] : [min, max];
    return bisecting(controls.range, first, place % 4 === 0 ? 2 : 1);
  }

  private playing(isEnough: (counts: Counts) => boolean, games: number): Tactic {
    const { controls } = this;
    if (controls.game === "numbers") return bisecting(controls.range, [], games);
    let due = OPENING;
    const wantsMore = (last: Turn) => {
      const outcome = glance(last).claims[0]?.outcome ?? TIE;
      if (last.answer.kind === "move") due = advance(ENDLESS, due, { kind: "move", outcome });
      return !isEnough(due.counts);
    };
    const ending = this.rules && !this.quitsByKey ? "play out" : "quit";
    return rounds(controls.keys, () => this.random.nextInt(3) as Move, wantsMore, ending);
  }
}

/** The keys of an assignment, in each case that it asks for. */
export function keysToProbe(assignment: Assignment, rules: Rules): Answer[] {
  if (rules.game === "numbers") return [];
  return MOVES.flatMap((move) =>
    casesOf(`${assignment.keys[move]}`, assignment).map(
      (text): Answer => ({ kind: "move", move, text }),
    ),
  );
}

export function casesOf(key: string, { takesEitherCase }: Assignment): string[] {
  const other = key === key.toUpperCase() ? key.toLowerCase() : key.toUpperCase();
  return takesEitherCase && other !== key ? [key, other] : [key];
}
