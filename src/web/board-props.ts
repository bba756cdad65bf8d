import type { Scene } from "./scene.ts";

export interface Actions {
  /** A move, a guess, or null to finish an open-ended game. */
  answer(text: string | null): void;
  playAgain(): void;
  chooseOpponent(name: string): void;
  /** Starts the first game of a seed, as opening its link would. */
  openSeed(seed: number): void;
  clear(): void;
}

export interface BoardProps {
  scene: Scene;
  actions: Actions;
}
