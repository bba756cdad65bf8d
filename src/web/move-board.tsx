import { LOSS, letterOf, MOVE_NAMES, MOVES, ROCK, TIE, WIN } from "../core/move.ts";
import { plural } from "../core/text.ts";
import type { Findings } from "../review/coach/findings.ts";
import { OUTCOME_NAMES } from "../review/record.ts";
import type { BoardProps } from "./board-props.ts";
import { HabitNews } from "./habit-news.tsx";
import { Hand } from "./hand.tsx";
import { OpponentChoice } from "./opponent-choice.tsx";
import type { Scene } from "./scene.ts";
import { SealStrip } from "./seals.tsx";
import { SeedLine } from "./share.tsx";
import { PlayAgain, Status } from "./status.tsx";

const BOTH_MOVES = "You played scissors. The computer played scissors.";
const LONGEST_HEADLINE = "The computer wins the game, 3 to 2.";
const LONGEST_OF_FIVE = `${BOTH_MOVES} The computer wins this round. Final Round - You: 2, Computer: 3`;

/** `findings` comes once the board has been painted. */
export function MoveBoard({ scene, actions, findings }: BoardProps & { findings?: Findings }) {
  const { counts, rounds, link } = scene;
  const { length } = link.game;
  const isFixed = typeof length === "number";
  const next = isFixed && rounds.length === length - 1 ? " Next is the Final Round." : "";
  const progress = `After round ${rounds.length}: You ${counts[WIN]}, computer ${counts[LOSS]}.${next}`;
  return (
    <section class="card board" aria-label="Game">
      <div class="round-count">
        {isFixed ? <Pips scene={scene} length={length} /> : roundCount(scene)}
      </div>
      <div class="score">
        <p>
          You <b>{counts[WIN]}</b>
        </p>
        <p>
          Computer <b>{counts[LOSS]}</b>
        </p>
      </div>
      <Reveal scene={scene} />
      <Status
        scene={scene}
        invitation="Make your move"
        progress={progress}
        longest={[LONGEST_HEADLINE, isFixed ? LONGEST_OF_FIVE : BOTH_MOVES]}
      />
      <Moves scene={scene} actions={actions} />
      <GameButtons scene={scene} actions={actions} />
      <div class="habit-news">{findings && <HabitNews findings={findings} />}</div>
      <SealStrip scene={scene} />
      <OpponentChoice scene={scene} actions={actions} />
      <SeedLine scene={scene} actions={actions} />
    </section>
  );
}

function GameButtons({ scene, actions }: BoardProps) {
  const { length, summary } = scene.link.game;
  return (
    <div class="actions">
      {length === "open" ? (
        <button
          type="button"
          disabled={scene.isOver || scene.rounds.length === 0}
          onClick={() => actions.answer(null)}
        >
          Finish game
        </button>
      ) : (
        <p>{summary}</p>
      )}
      <PlayAgain scene={scene} actions={actions} />
    </div>
  );
}

function roundCount({ rounds, counts }: Scene): string {
  return rounds.length === 0
    ? "No rounds yet"
    : `After round ${rounds.length} · ${plural(counts[TIE], "tie")}`;
}

function Pips({ scene: { rounds }, length }: { scene: Scene; length: number }) {
  const pips = Array.from({ length }, (_, round) => {
    const played = rounds[round];
    const result = played && OUTCOME_NAMES[played.outcome];
    const isFinal = round === length - 1 && round === rounds.length;
    return (
      <li
        key={round}
        class={isFinal ? "final" : result}
        aria-label={`Round ${round + 1}: ${result ?? "to come"}`}
      >
        {isFinal ? "Final Round" : (result?.[0] ?? round + 1)}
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
function Reveal({ scene: { rounds } }: { scene: Scene }) {
  const last = rounds.at(-1);
  return (
    <div class={`reveal ${last ? OUTCOME_NAMES[last.outcome] : "waiting"}`} key={rounds.length}>
      <div class="player">
        <Hand move={last?.player ?? ROCK} />
      </div>
      <div class="computer">
        <Hand move={last?.computer ?? ROCK} />
      </div>
    </div>
  );
}

function Moves({ scene, actions }: BoardProps) {
  const buttons = MOVES.map((move) => (
    <button
      key={move}
      type="button"
      aria-keyshortcuts={letterOf(move)}
      disabled={scene.isOver}
      onClick={() => actions.answer(MOVE_NAMES[move])}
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
