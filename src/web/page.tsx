import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../games/index.ts";
import type { Findings } from "../review/coach/findings.ts";
import type { BoardProps } from "./board-props.ts";
import { Chart } from "./chart.tsx";
import { ForecastPanel, HabitsPanel } from "./coach.tsx";
import { GuessBoard } from "./guess-board.tsx";
import { KeptGames } from "./kept-games.tsx";
import { MoveBoard } from "./move-board.tsx";
import { Notices } from "./notices.tsx";
import { ProgressPanel } from "./progress.tsx";
import { SealPanel } from "./seals.tsx";
import { SharePanel } from "./share.tsx";
import type { Shelf } from "./shelf.ts";

export function Page({ scene, shelf, actions }: BoardProps & { shelf: Shelf }) {
  const { game } = scene.link;
  const Board = game.playedWith === "moves" ? MoveBoard : GuessBoard;
  // The panels go through every round that is kept, so the board is shown first.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const findings = isPainted ? shelf.ledger.habits.findings() : undefined;
  return (
    <>
      <header>
        <h1>Rock Paper Scissors</h1>
        <nav aria-label="Games">
          {GAMES.map((each) => (
            <a key={each.name} href={`#${each.name}`} aria-current={each === game && "page"}>
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main class={`with-${game.playedWith}`}>
        <Notices link={scene.link} shelf={shelf} />
        <Board scene={scene} actions={actions} findings={findings} />
        {findings && <Panels scene={scene} shelf={shelf} actions={actions} findings={findings} />}
      </main>
    </>
  );
}

interface PanelsProps extends BoardProps {
  shelf: Shelf;
  findings: Findings;
}

function Panels({ scene, shelf, actions, findings }: PanelsProps) {
  const withMoves = scene.link.game.playedWith === "moves";
  return (
    <>
      {withMoves && (
        <div class="insights">
          <ForecastPanel scene={scene} />
          <Chart scores={scene.runningScore} />
          <ProgressPanel plays={shelf.plays} habits={findings.habits} />
        </div>
      )}
      <SealPanel scene={scene} earlier={shelf.seals} />
      <SharePanel scene={scene} actions={actions} />
      {withMoves && <HabitsPanel findings={findings} opponent={scene.link.opponent.name} />}
      <KeptGames shelf={shelf} onClear={actions.clear} />
    </>
  );
}
