import { GAMES, type ListedGame } from "../games/index.ts";
import { Chart } from "./chart.tsx";
import { ForecastPanel, HabitsPanel } from "./coach.tsx";
import { GuessBoard } from "./guess-board.tsx";
import { KeptGames } from "./kept-games.tsx";
import { MoveBoard } from "./move-board.tsx";
import type { Scene } from "./scene.ts";
import { SealPanel } from "./seal-panel.tsx";
import type { Shelf } from "./shelf.ts";

interface Props {
  scene: Scene;
  shelf: Shelf;
  onOpponent(name: string): void;
  onClear(): void;
}

export function Page({ scene, shelf, onOpponent, onClear }: Props) {
  const { game } = scene.link;
  const withMoves = game.playedWith === "moves";
  return (
    <>
      <Header current={game} />
      <main class={`with-${game.playedWith}`}>
        {withMoves ? <MoveBoard {...{ scene, onOpponent }} /> : <GuessBoard scene={scene} />}
        {withMoves && <Insights scene={scene} shelf={shelf} />}
        <SealPanel scene={scene} />
        <KeptGames shelf={shelf} onClear={onClear} />
      </main>
    </>
  );
}

function Header({ current }: { current: ListedGame }) {
  return (
    <header>
      <h1>Rock Paper Scissors</h1>
      <nav aria-label="Games">
        {GAMES.map((game) => (
          <a key={game.name} href={`#${game.name}`} aria-current={game === current && "page"}>
            {game.title}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Insights({ scene, shelf }: Pick<Props, "scene" | "shelf">) {
  return (
    <div class="insights">
      <ForecastPanel scene={scene} />
      <Chart scores={scene.runningScore} />
      <HabitsPanel habits={shelf.ledger.habits} />
    </div>
  );
}
