import { BOTS } from "../bots/index.ts";
import { LOSS, letterOf, MOVE_NAMES, MOVES, ROCK, TIE, WIN } from "../core/move.ts";
import { plural } from "../core/text.ts";
import { OUTCOME_NAMES } from "../review/record.ts";
import { Hand } from "./hand.tsx";
import type { Scene } from "./scene.ts";
import { PlayAgain, Status } from "./status.tsx";

interface Props {
  scene: Scene;
  onOpponent(name: string): void;
}
type SceneProps = Pick<Props, "scene">;

export function MoveBoard({ scene, onOpponent }: Props) {
  const score = `You ${scene.count(WIN)}, computer ${scene.count(LOSS)}.`;
  const progress = `After round ${scene.rounds.length}: ${score}`;
  return (
    <section class="card board" aria-label="Game">
      <OpponentChoice scene={scene} onOpponent={onOpponent} />
      <RoundCount scene={scene} />
      <Score scene={scene} />
      <Reveal scene={scene} />
      <Status scene={scene} invitation="Make your move" progress={progress} />
      <Moves scene={scene} />
      <div class="actions">
        {scene.isOver ? <PlayAgain scene={scene} /> : <Finish scene={scene} />}
      </div>
    </section>
  );
}

function OpponentChoice({ scene, onOpponent }: Props) {
  const { opponent } = scene.link;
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

function Score({ scene }: SceneProps) {
  return (
    <div class="score">
      <p>
        You <b>{scene.count(WIN)}</b>
      </p>
      <p>
        Computer <b>{scene.count(LOSS)}</b>
      </p>
    </div>
  );
}

function RoundCount({ scene }: SceneProps) {
  const { length } = scene.link.game;
  const count = `Round ${scene.rounds.length + Number(!scene.isOver)} · ${plural(scene.count(TIE), "tie")}`;
  return (
    <div class="round-count">
      {typeof length === "number" ? <Progress scene={scene} length={length} /> : count}
    </div>
  );
}

function Progress({ scene, length }: SceneProps & { length: number }) {
  const pips = Array.from({ length }, (_, round) => {
    const played = scene.rounds[round];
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
function Reveal({ scene }: SceneProps) {
  const last = scene.rounds.at(-1);
  return (
    <div
      class={`reveal ${last ? OUTCOME_NAMES[last.outcome] : "waiting"}`}
      key={scene.rounds.length}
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

function Moves({ scene }: SceneProps) {
  const buttons = MOVES.map((move) => (
    <button
      key={move}
      type="button"
      aria-keyshortcuts={letterOf(move)}
      disabled={scene.isOver}
      onClick={() => scene.answer(MOVE_NAMES[move])}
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

function Finish({ scene }: SceneProps) {
  const { length, summary } = scene.link.game;
  if (length !== "open" || scene.rounds.length === 0) return <p>{summary}</p>;
  return (
    <button type="button" onClick={() => scene.answer(null)}>
      Finish game
    </button>
  );
}
