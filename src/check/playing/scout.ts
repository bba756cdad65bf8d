// Finds by play which game a program is, and its keys. Nothing typed here is held against it.

import { compareOutcome, MOVE_NAMES, MOVES, type Move } from "../../core/move.ts";
import { DEFAULT_RANGE, type Range } from "../../games/guess.ts";
import { rangesIn } from "../reading/english/guesses.ts";
import { keysOffered, namesSpelt } from "../reading/english/keys.ts";
import { readRuns } from "../reading/reader.ts";
import { groupBy, isHeeded, isWhole, type ReadTurn, type Run, type Turn } from "../reading/turn.ts";
import { ORDERS } from "../reading/ways.ts";
import type { Conversation } from "./conversation.ts";
import { bisecting, rounds } from "./tactics.ts";

/** How a program is played. It `isStated` if the program says so itself. */
export type Controls = { isStated: boolean } & (
  | { game: "moves"; keys: string[] }
  | { game: "numbers"; range: Range }
);

const DIGITS = ["123", "012"].map((keys) => [...keys]);
/** The merit of keys that each win, lose and tie, and the least that is worth a game. */
const MERIT = { full: 36, some: 12 };
/** Rounds for a set of keys: before it can be dropped, and at most. */
const SAMPLE = { first: 9, most: 90 };
/** How many questions in a row may be mistaken for the game's. */
const MAX_CORRECTIONS = 4;

export class Scout {
  /** What was played with the likeliest keys, which shows why nothing was found. */
  firstTry: Run | undefined;

  constructor(private readonly conversation: Conversation) {}

  async find(): Promise<Controls | undefined> {
    for (let corrections = 0; ; corrections++) {
      const [opening] = (await this.conversation.play(() => undefined)) as [Turn];
      if (!opening.prompt) return undefined;
      const found = await this.search(opening);
      const deaf = found ? deafAt(found.turns) : opening;
      if (!deaf?.prompt || deaf.prompt.isClear || corrections === MAX_CORRECTIONS)
        return found?.controls;
      const isAfterPlay = deaf.answer.kind === "move" || deaf.answer.kind === "guess";
      this.conversation.prompts.correct(deaf.prompt, isAfterPlay ? "again" : "aside");
    }
  }

  private async search(opening: Turn) {
    const { assignment } = this.conversation.lexicon;
    const [moves, numbers] = [() => this.findKeys(opening), () => this.findRange(opening)];
    if (assignment) return assignment.game === "moves" ? moves() : numbers();
    const isGuessing = /guess|number/i.test(opening.screen) && !/paper/i.test(opening.screen);
    return isGuessing ? ((await numbers()) ?? moves()) : ((await moves()) ?? numbers());
  }

  private async findKeys({ screen }: Turn) {
    const offered = keysOffered(screen);
    const names = namesSpelt(screen);
    const assigned = this.conversation.lexicon.assignment?.keys;
    const spellings = [
      names,
      [..."rps"],
      MOVE_NAMES,
      ["rock", "paper", "scissor"],
      ["stone", "paper", "scissor"],
      ["stone", "paper", "scissors"],
    ];
    const likely = [...offered, ...(assigned ? [assigned] : []), ...spellings].flatMap(inEachCase);
    let best = await this.bestOf(likely);
    if (!best || best.merit < MERIT.some * 2) best = await this.bestOf(DIGITS, best);
    if (!best || best.merit < MERIT.some) return undefined;

    const same = (keys: string[]) => `${keys}`.toLowerCase() === `${best.keys}`.toLowerCase();
    const isNamed = same(names) && names.every((name) => screen.includes(name));
    const isStated = isNamed || offered.some(same);
    const isSure =
      !/\d/.test(`${best.keys}`) || (isStated && new Set(offered.map(String)).size === 1);
    const keys = isSure ? best.keys : reordered(best.keys, best.runs);
    return {
      controls: { game: "moves", keys, isStated } satisfies Controls,
      turns: readRuns(best.runs)[0].flat(),
    };
  }

  private async bestOf(
    candidates: string[][],
    best?: { keys: string[]; runs: Run[]; merit: number },
  ) {
    for (const [keys] of groupBy(candidates, String).values()) {
      if (!keys || best?.merit === MERIT.full || this.conversation.isSpent) break;
      const tried = await this.tryKeys(keys);
      if (tried.merit > (best?.merit ?? 0)) best = tried;
    }
    return best;
  }

  private async tryKeys(keys: string[]) {
    const runs: Run[] = [];
    let [played, merit] = [0, 0];
    for (
      let wanted = SAMPLE.first;
      wanted <= SAMPLE.most && merit < MERIT.full;
      wanted += SAMPLE.first
    ) {
      while (played < wanted && !this.conversation.isSpent) {
        const run = await this.conversation.play(
          rounds(
            keys,
            () => (played++ % 3) as Move,
            () => played < wanted,
          ),
        );
        this.firstTry ??= run;
        runs.push(run);
        if (run.length === 1 || /hung|flooded/.test(`${run[1]?.stop}`))
          return { keys, runs, merit };
      }
      merit = meritOf(readRuns(runs)[0].flat());
      if (merit < MERIT.some) break;
    }
    return { keys, runs, merit };
  }

  private async findRange(opening: Turn) {
    const { range, isStated } = rangeIn(opening);
    const runs: Run[] = [];
    while (runs.length < SAMPLE.first && !this.conversation.isSpent) {
      runs.push(await this.conversation.play(bisecting(range, [], 2)));
      this.firstTry ??= runs[0];
      const turns = readRuns(runs)[0].flat();
      const hints = turns.map(({ said }) => said.clue?.hint);
      const isGuessing = hints.some(
        (hint) => hint === "higher" || hint === "lower" || hint === "wrong",
      );
      if (isGuessing && (hints.includes("correct") || runs.length === SAMPLE.first)) {
        return { controls: { game: "numbers", range, isStated } satisfies Controls, turns };
      }
    }
    return undefined;
  }
}

function inEachCase(keys: readonly string[]): string[][] {
  const lower = keys.map((key) => key.toLowerCase());
  const capitalised = lower.map((key) => key.charAt(0).toUpperCase() + key.slice(1));
  return [[...keys], lower, capitalised, keys.map((key) => key.toUpperCase())];
}

/** A key that is taken brings every result, and one that is not brings one reply or none. */
function meritOf(turns: ReadTurn[]): number {
  const played = turns.filter(
    (turn) => turn.answer.kind === "move" && isWhole(turn) && isHeeded(turn),
  );
  const merits = [...groupBy(played, ({ answer }) => answer.text).values()].map((replies) => {
    const outcomes = new Set(replies.flatMap(({ said }) => said.claims[0]?.outcome ?? []));
    const moves = new Set(replies.flatMap(({ said }) => said.computer ?? []));
    return 3 * outcomes.size + Math.max(moves.size, outcomes.size);
  });
  return merits.reduce((sum, merit) => sum + merit, 0);
}

/** Digits mean whatever the program takes them for: by its echo, and else by its results. */
function reordered(keys: string[], runs: Run[]): string[] {
  const slips = (order: string[]) => {
    const meant = (turn: Turn): Turn =>
      turn.answer.kind === "move"
        ? { ...turn, answer: { ...turn.answer, move: order.indexOf(turn.answer.text) as Move } }
        : turn;
    return readRuns(runs.map((run) => run.map(meant)))[0]
      .flat()
      .reduce((sum, { answer, said }) => {
        if (answer.kind !== "move") return sum;
        const isMisjudged =
          said.computer === undefined ||
          said.claims[0]?.outcome !== compareOutcome(said.computer, answer.move);
        return sum + Number(isMisjudged) + 2 * Number((said.player ?? answer.move) !== answer.move);
      }, 0);
  };
  const orders = ORDERS.map((order) => MOVES.map((move) => `${keys[order[move] as Move]}`));
  return orders.reduce((best, order) => (slips(order) < slips(best) ? order : best));
}

/** The turn that ended in a question at which no move was ever heeded, though it was at another. */
function deafAt(turns: ReadTurn[]): Turn | undefined {
  const played = turns.filter(({ answer }) => answer.kind === "move" || answer.kind === "guess");
  const byPrompt = [...groupBy(played, ({ previous }) => previous?.prompt?.id).values()];
  const isDeaf = (replies: ReadTurn[]) =>
    !replies.some(isHeeded) && !replies[0]?.previous?.prompt?.isClear;
  return byPrompt.length > 1 ? byPrompt.find(isDeaf)?.[0]?.previous : undefined;
}

/** The range that it states after its last aside, or the only one before. Else what we asked for. */
function rangeIn({ screen, asides }: Turn): { range: Range; isStated: boolean } {
  const last = asides.at(-1);
  const sinceAsides = last
    ? screen.slice(screen.lastIndexOf(last.line) + last.line.length + last.typed.length)
    : screen;
  const withoutAsides = asides.reduce((text, { line }) => text.replace(line, ""), screen);
  const ranges =
    [rangesIn(sinceAsides), rangesIn(withoutAsides)].find(({ length }) => length > 0) ?? [];
  const widest = ranges.toSorted((a, b) => b.max - a.max)[0];
  if (widest)
    return {
      range: widest,
      isStated: groupBy(ranges, ({ min, max }) => `${min} ${max}`).size === 1,
    };
  const asked = asides.some(({ typed }) => /\b20$/.test(typed));
  return { range: asked ? { min: 1, max: 20 } : DEFAULT_RANGE, isStated: false };
}
