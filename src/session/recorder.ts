import { MOVE_NAMES } from "../core/move.ts";
import { randomHex, type Seal } from "../core/seal.ts";
import type { EventOf } from "../games/steps.ts";
import { type Entry, OUTCOME_NAMES } from "../review/record.ts";

const ID_BYTES = 8;
/** Keeps a line within what the line reader takes, even for a long `exec:` command. */
const MAX_NAME = 500;

/** Hands each round to `save` as it is played. */
export class Recorder {
  /** Of the game in progress. */
  id = randomHex(ID_BYTES);
  private round = 0;

  constructor(
    private readonly game: string,
    private readonly opponent: string,
    private readonly save: (entry: Entry) => void,
  ) {}

  /** Goes on with a game of which so many rounds have been saved. */
  resume(id: string, rounds: number): void {
    this.id = id;
    this.round = rounds;
  }

  addRound({ player, computer, outcome }: EventOf<"round">, seal: Seal | undefined): void {
    this.round++;
    this.save({
      ...this.heading(),
      opponent: this.opponent.slice(0, MAX_NAME),
      player: MOVE_NAMES[player],
      computer: MOVE_NAMES[computer],
      outcome: OUTCOME_NAMES[outcome],
      ...seal,
    });
  }

  addGuess({ guess, hint }: EventOf<"guess">): void {
    this.round++;
    this.save({ ...this.heading(), guess, hint });
  }

  /** A sealed number is opened after the last guess, and so gets a line of its own. */
  addOpenedNumber(seal: Seal): void {
    this.save({ ...this.heading(), ...seal });
  }

  endGame(): void {
    this.id = randomHex(ID_BYTES);
    this.round = 0;
  }

  private heading() {
    return { id: this.id, game: this.game, round: this.round };
  }
}
