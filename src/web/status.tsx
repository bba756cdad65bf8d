import { useLayoutEffect } from "preact/hooks";
import type { GameEvent } from "../games/steps.ts";
import { OUTCOME_NAMES } from "../review/record.ts";
import type { BoardProps } from "./board-props.ts";
import { focusBoard, isFocusLost } from "./focus.ts";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  /** Shown until something happens. */
  invitation: string;
  /** For screen readers, which would also stay silent if two rounds read exactly alike. */
  progress: string;
  /** The longest headline and detail. Room is kept for them, so that nothing moves. */
  longest: [headline: string, detail: string];
}

const announced = (event?: GameEvent) => (event && "outcome" in event ? event.outcome : undefined);

/** The game's own words: the latest result large, and the lines that led to it small. */
export function Status({ scene, invitation, progress, longest }: Props) {
  const { news, isOver, kept } = scene;
  useLayoutEffect(() => {
    // A game that had ended earlier must not take the focus from the tab or list that led to it.
    if (isOver && (!kept.isOver || isFocusLost())) focusBoard();
  }, [isOver]);
  const headline = news.findLast((event) => announced(event) !== undefined) ?? news.at(-1);
  const outcome = announced(headline);
  // What follows a result is the score, which the board shows already.
  const before = news.slice(0, headline && news.indexOf(headline));
  const detail = before.map(({ text }) => text.replace(/\b1 rounds/g, "1 round")).join(" ");
  return (
    <div class="status" role="status" tabIndex={-1}>
      <p
        class={`headline ${outcome === undefined ? "" : OUTCOME_NAMES[outcome]}`}
        data-longest={longest[0]}
      >
        {/* The key makes each reply a new element, so that one in the same words is seen to arrive. */}
        <span key={headline} class={headline?.kind}>
          {headline?.text ?? invitation}
        </span>
      </p>
      <p class="detail" data-longest={longest[1]}>
        <span>{detail}</span>
      </p>
      <p class="unseen">{headline && progress}</p>
    </div>
  );
}

/** It has a place of its own, where no click that ended the game can have been. */
export function PlayAgain({ scene, actions }: BoardProps) {
  return (
    <button
      type="button"
      class="primary again"
      disabled={!scene.isOver}
      onClick={actions.playAgain}
    >
      Play again
    </button>
  );
}
