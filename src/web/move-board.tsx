import { BOTS } from "../bots/index.ts";
import { LOSS, letterOf, MOVE_NAMES, MOVES, ROCK, TIE, WIN } from "../core/move.ts";
import { plural } from "../core/text.ts";
import { OUTCOME_NAMES } from "../review/record.ts";
import { Hand } from "./hand.tsx";
import type { Sitting } from "./sitting.ts";
import { PlayAgain, Status } from "./status.tsx";

interface Props {
  sitting: Sitting;
  onOpponent(name: string): void;
}
type Seated = Pick<Props, "sitting">;

export function MoveBoard({ sitting, onOpponent }: Props) {
  const score = `You ${sitting.count(WIN)}, computer ${sitting.count(LOSS)}.`;
  const progress = `After round ${sitting.rounds.length}: ${score}`;
  return (
    <section class="card board" aria-label="Game">
      <OpponentChoice sitting={sitting} onOpponent={onOpponent} />
      <Tally sitting={sitting} />
      <Score sitting={sitting} />
      <Reveal sitting={sitting} />
      <Status sitting={sitting} invitation="Make your move" progress={progress} />
      <Moves sitting={sitting} />
      <div class="actions">
        {sitting.isOver ? <PlayAgain sitting={sitting} /> : <Finish sitting={sitting} />}
      </div>
    </section>
  );
}

function OpponentChoice({ sitting, onOpponent }: Props) {
  const { opponent } = sitting.link;
  return (
    <div class="opponent">
      <label for="opponent">Opponent</label>
      <select
        id="opponent"
        value={opponent.name}
        onChange={(event) => onOpponent(event.currentTarget.value)}
      >
        {BOTS.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <p>{opponent.summary}</p>
    </div>
  );
}

function Score({ sitting }: Seated) {
  return (
    <div class="score">
      <p>
        You <b>{sitting.count(WIN)}</b>
      </p>
      <p>
        Computer <b>{sitting.count(LOSS)}</b>
      </p>
    </div>
  );
}

function Tally({ sitting }: Seated) {
  const { length } = sitting.link.game;
  const tally = `Round ${sitting.rounds.length + Number(!sitting.isOver)} · ${plural(sitting.count(TIE), "tie")}`;
  return (
    <div class="tally">
      {typeof length === "number" ? <Progress sitting={sitting} length={length} /> : tally}
    </div>
  );
}

function Progress({ sitting, length }: Seated & { length: number }) {
  const pips = Array.from({ length }, (_, round) => {
    const played = sitting.rounds[round];
    const result = played && OUTCOME_NAMES[played.outcome];
    return (
      <li key={round} class={result} aria-label={`Round ${round + 1}: ${result ?? "to come"}`}>
        {result?.[0] ?? round + 1}
      </li>
    );
  });
  return (
    <ol class="progress" aria-label="Rounds">
      {pips}
    </ol>
  );
}

// The key makes new elements each round, which starts the animation again.
function Reveal({ sitting }: Seated) {
  const last = sitting.rounds.at(-1);
  return (
    <div
      class={`reveal ${last ? OUTCOME_NAMES[last.outcome] : "waiting"}`}
      key={sitting.rounds.length}
    >
      <div class="player">
        <Hand move={last?.player ?? ROCK} />
      </div>
      <div class="computer">
        <Hand move={last?.computer ?? ROCK} />
      </div>
    </div>
  );
}

function Moves({ sitting }: Seated) {
  const buttons = MOVES.map((move) => (
    <button
      key={move}
      type="button"
      aria-keyshortcuts={letterOf(move)}
      disabled={sitting.isOver}
      onClick={() => sitting.answer(MOVE_NAMES[move])}
    >
      <Hand move={move} />
      {MOVE_NAMES[move]}
      <kbd>
        <span aria-hidden="true">{letterOf(move)}</span>
      </kbd>
    </button>
  ));
  return <div class="moves">{buttons}</div>;
}

function Finish({ sitting }: Seated) {
  const { length, summary } = sitting.link.game;
  if (length !== "open" || sitting.rounds.length === 0) return <p>{summary}</p>;
  return (
    <button type="button" onClick={() => sitting.answer(null)}>
      Finish game
    </button>
  );
}
