import { GAMES, type ListedGame } from "../games/index.ts";
import { Chart } from "./chart.tsx";
import { ForecastPanel, HabitsPanel } from "./coach.tsx";
import { GuessBoard } from "./guess-board.tsx";
import { KeptGames } from "./kept-games.tsx";
import { MoveBoard } from "./move-board.tsx";
import { SealPanel } from "./seal-panel.tsx";
import type { Shelf } from "./shelf.ts";
import type { Sitting } from "./sitting.ts";

interface Props {
  sitting: Sitting;
  shelf: Shelf;
  onOpponent(name: string): void;
  onClear(): void;
}

export function Page({ sitting, shelf, onOpponent, onClear }: Props) {
  const { game } = sitting.link;
  const withMoves = game.playedWith === "moves";
  return (
    <>
      <Header current={game} />
      <main class={`with-${game.playedWith}`}>
        {withMoves ? <MoveBoard {...{ sitting, onOpponent }} /> : <GuessBoard sitting={sitting} />}
        {withMoves && <Insights sitting={sitting} shelf={shelf} />}
        <SealPanel sitting={sitting} />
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

function Insights({ sitting, shelf }: Pick<Props, "sitting" | "shelf">) {
  return (
    <div class="insights">
      <ForecastPanel sitting={sitting} />
      <Chart scores={sitting.runningScore} />
      <HabitsPanel habits={shelf.ledger.habits} />
    </div>
  );
}
