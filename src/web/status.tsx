import { OUTCOME_NAMES } from "../review/record.ts";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  /** Shown until something happens. */
  invitation: string;
  /** For screen readers, which would also stay silent if two rounds read exactly alike. */
  progress: string;
}

/** The game's own words: the latest result large, and the line that led to it small. */
export function Status({ scene: { news, link }, invitation, progress }: Props) {
  const result = news.findLast((event) => "outcome" in event && event.outcome !== undefined);
  const headline = result ?? news.at(-1);
  const outcome = headline && "outcome" in headline ? headline.outcome : undefined;
  return (
    <div class="status" role="status">
      <p class={`headline ${outcome === undefined ? "" : OUTCOME_NAMES[outcome]}`}>
        {headline?.text ?? invitation}
      </p>
      <p>{headline ? news.find((event) => event !== headline)?.text : link.complaint}</p>
      <p class="unseen">{headline && progress}</p>
    </div>
  );
}

// The control that the player was on has just been disabled, so the focus has to go somewhere.
const takeFocus = (button: HTMLElement | null) => button?.focus({ preventScroll: true });

export function PlayAgain({ scene }: { scene: Scene }) {
  const again = () => {
    scene.playAgain();
    setTimeout(() => takeFocus(document.querySelector(".moves button, #guess")));
  };
  return (
    <button type="button" class="primary" ref={takeFocus} onClick={again}>
      Play again
    </button>
  );
}
