// The check `score`, where rounds cannot be steered because their results are wrong or untold.
//
// No figure can be compared there. But a score or a verdict would still differ from game to game.

import { groupBy } from "../../core/groups.ts";
import { isPlay, type Step } from "../assignment/scenario.ts";
import type { Performance } from "../playing/perform.ts";
import { numbersIn, withoutNumbers } from "../reading/text.ts";
import { printedSince, type Turn } from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { outcomeVote } from "../reading/votes.ts";
import { shownBy } from "./figures.ts";
import { type Finding, finding } from "./finding.ts";

/** Fewer games than this may end alike by chance. */
const MIN_GAMES = 3;

interface Round {
  step: Step;
  place: number;
  isLast: boolean;
  text: string;
  turn: Turn;
}

function roundsIn(performances: Performance[]): Round[] {
  return performances.flatMap(({ taken, departure }) =>
    taken.slice(0, departure ? -1 : undefined).flatMap(({ step, before, turn }, place) => {
      const [isLast, text] = [place === taken.length - 1, printedSince(before, turn)];
      return isPlay(step.action) ? { step, place, isLast, text, turn } : [];
    }),
  );
}

/** Unless `isSilent`, its rounds may all go one way, so only a score with too few numbers is missed. */
export function untoldScore(performances: Performance[], isSilent: boolean): Finding | undefined {
  const rounds = roundsIn(performances).filter(({ step }) => shownBy(step).length > 0);
  const due = ({ step }: Round) => shownBy(step).map(({ written }) => written);
  const own = ({ text }: Round) => numbersIn(text);
  const count = (alike: Round[], numbers: typeof own) =>
    new Set(alike.map((round) => `${numbers(round)}`)).size;
  for (const some of groupBy(rounds, ({ isLast }) => `${isLast}`).values()) {
    const places = [...groupBy(some, ({ place }) => `${place}`).values()];
    const scored = places.find((alike) => count(alike, due) >= MIN_GAMES)?.[0];
    if (!scored || places.some((alike) => count(alike, own) > 1)) continue;
    const line = `${shownBy(scored.step).at(-1)?.line}`;
    if (isSilent || own(scored).length < due(scored).length)
      return finding("score-untold", { line, typed: scored.turn.typed }, scored.turn);
  }
  return undefined;
}

/** For silent rounds: every game ends in the same words, and none of them is a result. */
export function untoldVerdict(performances: Performance[], language: Language) {
  const endings = roundsIn(performances).filter(
    ({ isLast, turn }) => isLast && turn.stop === "exited",
  );
  const forms = new Set(endings.map(({ text }) => withoutNumbers(language.withoutMoves(text))));
  const [form = ""] = forms;
  const isUntold = endings.length >= MIN_GAMES && forms.size === 1 && !outcomeVote(form, language);
  return isUntold ? finding("verdict-untold", {}, endings[0]?.turn) : undefined;
}
