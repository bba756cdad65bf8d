// Which runs to play once the keys are known: plain games in batches, and probes of the input.

import { tidy } from "../../core/answers.ts";
import { MOVES, type Move, TIE } from "../../core/move.ts";
import { createRandom } from "../../core/random.ts";
import type { Range } from "../../games/guess.ts";
import { type Assignment, KEY_NAMES } from "../assignment/assignment.ts";
import { advance, type Counts, ENDLESS, OPENING, type Rules } from "../assignment/rules.ts";
import { offersIn } from "../reading/english/keys.ts";
import { keysToStop } from "../reading/english/prompts.ts";
import { glance } from "../reading/said.ts";
import type { Answer, Run, Turn } from "../reading/turn.ts";
import type { Conversation, Tactic } from "./conversation.ts";
import type { Controls } from "./scout.ts";
import { bisecting, interrupting, playingRounds, upFrom } from "./tactics.ts";

type IsEnough = (counts: Counts) => boolean;

const after =
  (rounds: number): IsEnough =>
  (counts) =>
    counts.round >= rounds;

/** The most rounds in a run, and those of the one long game. */
const ROUNDS = { usual: 40, long: 300 };
/** Where the player decides when to stop: at once, at each verdict, and where a score passes 9. */
const STOPS: IsEnough[] = [
  after(1),
  ({ wins, losses }) => wins === losses && wins > 0,
  ({ wins, losses }) => wins > losses && losses > 0,
  ({ wins, losses }) => losses > wins && wins > 0,
  ({ wins, losses }) => Math.max(wins, losses) > 9,
  after(12),
];
const ROUNDS_IN_BATCH = 1000;
/** A start costs far more on a terminal than under a host. */
const STARTS_IN_BATCH = {
  hosted: { moves: 1000, numbers: 300 },
  terminal: { moves: 50, numbers: 16 },
};
/** How many times each answer is probed. A wrong result may need one move of the computer's. */
const PROBES = 6;
/** A slow game counts up from the bottom of the range, for this many guesses. */
const SLOW = 25;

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
    const starts = STARTS_IN_BATCH[isHosted ? "hosted" : "terminal"][this.controls.game];
    const runs: Run[] = [];
    let rounds = 0;
    while (rounds < ROUNDS_IN_BATCH && runs.length < starts && !this.conversation.isSpent) {
      const run = await this.conversation.play(this.nextTactic());
      rounds += run.filter(({ answer }) => answer.kind === "move").length;
      runs.push(run);
    }
    return runs;
  }

  /** One game, and no restart, in which a program may seed its generator again. */
  oneGame(isOpenEnded: boolean): Promise<Run> {
    return this.conversation.play(this.playing(after(isOpenEnded ? ROUNDS.usual : 1)));
  }

  /** Types an assignment's keys in each case, and its bad answers. */
  async probe(assignment: Assignment, opening: Turn): Promise<Run[]> {
    const runs: Run[] = [];
    for (const kind of ["yes", "no"] as const) {
      const isAsked = this.rules?.asksAgain || (kind === "no" && this.quitsByKey);
      for (const text of isAsked ? assignment.casesOf(`${kind}-key`) : []) {
        runs.push(await this.conversation.play(this.answeringAgainWith({ kind, text })));
      }
    }
    const bad = this.badAnswers(assignment, opening);
    // Where guesses are limited, so many bad ones in a row would end a game that counted them.
    const limit = this.rules?.game === "numbers" && this.rules.limit < SLOW ? this.rules.limit : 1;
    const inARow = bad.flatMap((answer) => Array<Answer>(limit).fill(answer));
    const errands = [...inARow, ...errandsFor(bad, validAnswers(assignment))];
    const isEnough: IsEnough = ({ round }) => errands.length === 0 || round >= ROUNDS.usual;
    for (let left = Infinity; errands.length < left && !this.conversation.isSpent; ) {
      left = errands.length;
      if (left > 0)
        runs.push(await this.conversation.play(interrupting(this.playing(isEnough), errands)));
    }
    return runs;
  }

  /** A key that the program offers for something more is not bad there. */
  private badAnswers(assignment: Assignment, { screen }: Turn): Answer[] {
    const moveKeys = this.controls.game === "moves" ? this.controls.keys : [];
    const offered = [...keysToStop(offersIn(screen)), ...moveKeys].map(tidy);
    const bad = this.rules ? assignment.badKeys(this.rules) : [];
    return bad
      .filter((text) => !offered.includes(tidy(text)))
      .map((text) => ({ kind: "bad", text }));
  }

  /** Plays on, or stops, by this answer and not by the program's own. */
  private answeringAgainWith(answer: Answer): Tactic {
    const tactic = this.playing(after(1));
    return (last, run) => {
      if (last.answer === answer) return undefined;
      const isDue = last.prompt?.kind === "again" || (this.quitsByKey && run.length > 1);
      return isDue ? answer : tactic(last, run);
    };
  }

  private get quitsByKey(): boolean {
    return this.rules?.game === "moves" && this.rules.until === "quit" && !this.rules.asksAgain;
  }

  private nextTactic(): Tactic {
    const place = this.played++;
    if (this.controls.game === "numbers") return guessingGame(this.controls.range, place);
    if (place === STOPS.length) return this.playing(after(ROUNDS.long));
    const stop = STOPS[place % STOPS.length] as IsEnough;
    return this.playing((counts) => stop(counts) || counts.round >= ROUNDS.usual);
  }

  private playing(isEnough: IsEnough): Tactic {
    if (this.controls.game === "numbers") return bisecting(this.controls.range, [], 1);
    let due = OPENING;
    const wantsMore = (last: Turn) => {
      const outcome = glance(last).claims[0]?.outcome ?? TIE;
      if (last.answer.kind === "move") due = advance(ENDLESS, due, { kind: "move", outcome });
      return !isEnough(due.counts);
    };
    const nextMove = () => this.random.nextInt(3) as Move;
    const ending = this.rules && !this.quitsByKey ? "play out" : "quit";
    return playingRounds(this.controls.keys, nextMove, wantsMore, ending);
  }
}

/** Most begin at the ends of the range, where the classic bugs are. Some play on, or are slow. */
function guessingGame(range: Range, place: number): Tactic {
  const { min, max } = range;
  const games = place % 4 === 0 ? 2 : 1;
  if (place % 60 === 5) return bisecting(range, upFrom(range, SLOW), games);
  if (place % 8 === 0) return bisecting(range, [], games);
  return bisecting(range, place % 2 ? [max, min] : [min, max], games);
}

function validAnswers(assignment: Assignment): Answer[] {
  return MOVES.flatMap((move) =>
    assignment.casesOf(KEY_NAMES[move]).map((text) => ({ kind: "move" as const, move, text })),
  );
}

/** Each valid answer, also after a bad one, and each bad answer late in a game. */
function errandsFor(bad: Answer[], valid: Answer[]): (Answer | undefined)[] {
  const afterBad = valid.flatMap((answer, i) => [bad[i % bad.length], answer]);
  const late = bad.flatMap((answer) => [undefined, undefined, answer, undefined]);
  return Array(PROBES)
    .fill([...valid, ...afterBad, ...late])
    .flat();
}
