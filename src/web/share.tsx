import { createRandom } from "../core/random.ts";
import type { BoardProps } from "./board-props.ts";
import { Copyable } from "./copyable.tsx";
import { addressOf } from "./link.ts";

/** Few enough digits to read out to a class. */
const SEEDS = 100_000;

/** On the board: which of a seed's games this is, since its link always gives the first. */
export function SeedLine({ scene: { link, kept }, actions }: BoardProps) {
  const { seed } = link;
  if (seed === undefined) return null;
  const isLater = kept.ordinal > 1;
  return (
    <p class="seed">
      <span>
        Seed {seed}
        {isLater && `, game ${kept.ordinal}`}
      </span>
      {isLater && (
        <button type="button" onClick={() => actions.openSeed(seed)}>
          Play game 1
        </button>
      )}
    </p>
  );
}

export function SharePanel({ scene: { link }, actions }: BoardProps) {
  return (
    <details class="card fold">
      <summary>Share this game</summary>
      <p>
        {link.seed === undefined
          ? "This game has no seed, so the computer will choose differently for whoever opens the link."
          : `Whoever opens the link starts game 1 of seed ${link.seed}. The same play gives the same game.`}
      </p>
      <dl>
        <Copyable label="Link to this game" text={addressOf(link, location.href)} />
      </dl>
      <button type="button" onClick={() => actions.openSeed(createRandom().nextInt(SEEDS))}>
        Start a game with a {link.seed !== undefined && "new "}seed
      </button>
    </details>
  );
}
