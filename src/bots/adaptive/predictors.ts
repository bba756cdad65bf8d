// Which predictors there are. Each is a view of a source, and is known by its name.

import { LONGEST_MATCH } from "../matcher.ts";
import {
  after,
  match,
  pooled,
  recent,
  type Source,
  selected,
  surest,
  type Whose,
} from "./sources.ts";
import type { VIEWS } from "./views.ts";

export interface Predictor {
  name: string;
  view: keyof typeof VIEWS;
  source: Source;
}

function viewed(view: keyof typeof VIEWS, ...sources: Source[]): Predictor[] {
  return sources.map((source) => ({ name: `${view} of ${source.name}`, view, source }));
}

/** What a count keeps at each visit to its context. */
const LONG = 0.97;
const MEDIUM = 0.9;
const SHORT = 0.7;

const lastMoves = (side: Whose) => [0, 1, 2].map((ago) => recent(side, 1, ago));

/** What foretells a person. Each has weights in weights.json, so run `npm run fit` after a change. */
export const HUMAN_SIGNS = [
  ...viewed("constant", recent("other", 1)),
  ...viewed("favourite", ...lastMoves("other"), ...lastMoves("own")),
  ...viewed("favourite", match("own", "own", 8), match("own", "both", 4)),
  ...viewed("clearLead", after("other", "other", 0, MEDIUM), after("other", "other", 2, SHORT)),
  ...viewed("clearLead", after("other", "own", 1, MEDIUM), after("other", "both", 2, MEDIUM)),
  ...viewed("clearLead", ...[3, 5].map((digits) => after("other", "reactions", digits, MEDIUM))),
  ...viewed("clearLead", after("other", "ownSteps", 1, SHORT)),
  ...viewed("share", after("other", "other", 1, MEDIUM), after("other", "other", 3)),
  ...viewed("share", after("other", "otherSteps", 0, SHORT), after("other", "reactions", 1, SHORT)),
  ...viewed("share", after("own", "ownSteps", 0), after("own", "ownSteps", 0, SHORT)),
  ...viewed("share", after("own", "otherSteps", 0, SHORT)),
];

/** Patterns in the opponent's play. */
const THEIR_PATTERNS = [
  ...viewed("lead", ...[0, 2, 3].map((digits) => after("other", "other", digits))),
  ...viewed("lead", after("other", "other", 0, LONG), after("other", "other", 3, SHORT)),
  ...viewed("lead", after("other", "otherSteps", 0), after("other", "otherSteps", 2)),
  ...viewed("lead", after("other", "both", 4), after("other", "both", 2, SHORT)),
  ...viewed("lead", after("other", "reactions", 3), after("other", "reactions", 1, LONG)),
  ...viewed("share", after("other", "other", 5)),
  ...viewed("favourite", recent("other", 1, 4), match("other", "other", 4)),
];

const AFTER_OWN = [0, 1, 2, 3, 4, 5].map((digits) => after("own", "own", digits));
const AFTER_BOTH = [2, 4, 6].map((digits) => after("own", "both", digits));
const WINDOWS = [10, 20, 50, 100].map((rounds) => recent("own", rounds));
const AFTER_OTHER = [1, 2, 3].map((digits) => after("own", "other", digits));
const FADING = [
  after("own", "own", 0, MEDIUM),
  after("own", "own", 1, MEDIUM),
  after("own", "other", 1, MEDIUM),
];
const FADING_BOTH = [2, 4, 6].map((digits) => after("own", "both", digits, MEDIUM));
const ENSEMBLES = [
  pooled(AFTER_OWN.slice(0, 4)),
  pooled([...AFTER_OWN.slice(0, 4), ...AFTER_OTHER]),
  pooled(AFTER_BOTH),
  surest(AFTER_BOTH),
  surest([...FADING, ...FADING_BOTH.slice(0, 1)]),
];

/** Patterns in our own play, since the opponent may be answering those. */
const OUR_PATTERNS = [
  ...viewed("favourite", ...[3, 4, 5].map((ago) => recent("own", 1, ago))),
  ...viewed("lead", ...AFTER_OWN, ...AFTER_BOTH, after("own", "other", 1)),
  ...viewed("lead", ...[1, 2].map((digits) => after("own", "own", digits, SHORT))),
  ...viewed("lead", ...FADING, ...FADING_BOTH),
  ...viewed("lead", after("own", "own", 1, LONG), after("own", "both", 2, LONG)),
  ...viewed("lead", after("own", "ownSteps", 0, LONG), after("own", "ownSteps", 1)),
  ...viewed("favourite", ...AFTER_OWN.slice(2), after("own", "both", 6), ...WINDOWS, ...ENSEMBLES),
  ...viewed("bestReply", ...WINDOWS.slice(1, 3), ...ENSEMBLES),
  ...viewed("bestReply", pooled(FADING_BOTH), pooled(AFTER_OTHER.slice(0, 2))),
];

const THREADS = ["both", "own", "other"] as const;
const REPEATS = THREADS.flatMap((thread) => [
  match("own", thread, LONGEST_MATCH),
  match("other", thread, LONGEST_MATCH),
]);
const OF_BOTH = REPEATS.slice(0, 2);

/** History matching, and the second-guessing that goes with it: theirs from their seat, and ours. */
const MATCHING = [
  ...viewed("favourite", ...REPEATS),
  ...viewed("favourite", ...[2, 3, 5].map((length) => match("own", "own", length))),
  ...viewed("favourite", ...[1, 3].map((length) => match("own", "both", length))),
  ...viewed(
    "favourite",
    ...[0.5, 0.8, 0.9, 0.97].map((memory) => selected("own", REPEATS, memory)),
  ),
  ...viewed("favourite", selected("own", REPEATS, 1, true)),
  ...viewed("favourite", ...[MEDIUM, 1].map((memory) => selected("own", OF_BOTH, memory))),
  ...viewed(
    "favourite",
    ...[MEDIUM, 1].map((memory) => selected("own", OF_BOTH.slice(0, 1), memory)),
  ),
  ...viewed("favourite", selected("own", [match("own", "own", LONGEST_MATCH)], MEDIUM)),
  ...viewed("favourite", selected("other", REPEATS, 0.8), selected("other", OF_BOTH, 0.6)),
];

/** The signs come first, for `People`. */
export const PREDICTORS = [...HUMAN_SIGNS, ...THEIR_PATTERNS, ...OUR_PATTERNS, ...MATCHING];
