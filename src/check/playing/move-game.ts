// Rock-Paper-Scissors, as one program plays it.

import { counterTo, MOVES, type Move } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import { type Column, type RoundRead, Table } from "../reading/table.ts";
import { withZeros } from "../reading/text.ts";
import { isBroken, questionAt, replyAt, type Turn, withoutEchoes } from "../reading/turn.ts";
import type { KeySet } from "./keys.ts";
import type { Player } from "./player.ts";
import { Questions } from "./questions.ts";

/** A fair computer leaves a move out of this many draws for 1 sample in 60,000. */
export const TABLE_DRAWS = 30;
/** Far enough for scores past 9, and short of any stack's depth. */
const ROUNDS_A_RUN = 30;
const PACED_ROUNDS_A_RUN = 5;

export interface PlayedRound extends RoundRead {
  player: Move;
  turn: Turn;
  /** The program then asked for the next move, with no question between. */
  goesOn: boolean;
}

/** Keys in the order rock, paper, scissors. Unless `isNamed`, that order is only a guess. */
export type Keys = KeySet & { isNamed: boolean };

export class MoveGame {
  readonly kind = "moves";
  readonly questions: Questions;

  /** `path` answers the opening questions, and `first` is where they lead. */
  constructor(
    readonly player: Player,
    readonly path: string[],
    readonly first: Turn,
    readonly keys: Keys,
    readonly table: Table,
  ) {
    this.questions = new Questions(player, first, (turn) => this.playsAt(turn), keys.keys);
  }

  /** The computer's move varies, so this is a game and not a menu that speaks of one. */
  get isCertain(): boolean {
    return this.keys.taken > 1 && MOVES.some((move) => this.table.varies(move));
  }

  /** A program that reads one letter takes "stone" and "scissors" alike, so it has other keys. */
  get hasTwinKeys(): boolean {
    const { keys } = this.keys;
    const rowOf = (move: Move) =>
      `${this.table.columns.map((column) => withoutEchoes(column[move] as Turn, keys))}`;
    const initials = keys.map((key) => key.charAt(0).toLowerCase());
    const areTwins = (a: Move, b: Move) => initials[a] === initials[b] && rowOf(a) === rowOf(b);
    return MOVES.some((move) => areTwins(move, counterTo(move)));
  }

  keyFor(move: Move): string {
    return this.keys.keys[move] as string;
  }

  /** The moves whose key has been seen to play a round. */
  get playable(): Move[] {
    const plays = (move: Move) => this.table.varies(move);
    return MOVES.some(plays) ? MOVES.filter(plays) : [...MOVES];
  }

  async round(at: Turn, player: Move): Promise<PlayedRound> {
    await this.player.pace();
    const isValid = this.keys.isOffered || this.playable.includes(player);
    const turn = await this.player[isValid ? "type" : "try"](at, this.keyFor(player));
    const cell =
      questionAt(at) === questionAt(this.first) && this.table.cellFor(player, replyAt(turn));
    const read = cell
      ? { computer: cell.computer, isExact: true }
      : this.table.read(player, replyAt(turn));
    const goesOn = (await this.questions.stateAt(turn)) === "playing";
    return { computer: undefined, isExact: false, ...read, player, turn, goesOn };
  }

  /** Plays random moves from a fresh start, saying yes to more, and then stops. */
  async run(random: Random, most = this.roundsARun, stops = true): Promise<PlayedRound[]> {
    const { playable, questions } = this;
    const rounds: PlayedRound[] = [];
    let turn = await this.player.start(random.nextInt(MAX_SEED), this.path);
    while ((await questions.stateAt(turn)) === "playing") {
      const round = await this.round(turn, playable[random.nextInt(playable.length)] as Move);
      rounds.push(round);
      turn = round.turn;
      if (rounds.length === most) break;
      turn = await questions.pursue(turn, "again");
    }
    if (stops) await questions.pursue(turn, "stop");
    return rounds.filter(({ turn }) => turn.stop !== "out-of-time");
  }

  /** With a table from later rounds, for a computer that always opens with the same move. */
  async withLaterRounds(): Promise<MoveGame> {
    const columns: Column[] = [];
    let turn = this.first;
    for (let round = 0; round < TABLE_DRAWS; round++) {
      if ((await this.questions.stateAt(turn)) !== "playing") break;
      const column: Column = [];
      for (const key of this.keys.keys) column.push(await this.player.try(turn, key));
      const asks = (each: Turn, move: number) =>
        questionAt(each) === questionAt(columns[0]?.[move] ?? each);
      if (column.every(asks)) columns.push(column);
      turn = await this.questions.pursue(column[round % 3] as Turn, "again");
    }
    if (columns.length < 2) return this;
    const table = new Table(columns, this.table.language, true, withZeros);
    return new MoveGame(this.player, this.path, this.first, this.keys, table);
  }

  private get roundsARun(): number {
    return this.player.isPaced ? PACED_ROUNDS_A_RUN : ROUNDS_A_RUN;
  }

  private async playsAt(turn: Turn): Promise<boolean> {
    const [move = 0] = this.playable;
    const reply = await this.player.try(turn, this.keyFor(move));
    if (this.table.read(move, replyAt(reply))) return true;
    const prompts = this.table.cells.map((cell) => questionAt(cell.turn));
    const isAfterRound = !isBroken(reply) && prompts.includes(questionAt(reply));
    return isAfterRound && !prompts.includes(questionAt(turn));
  }
}
