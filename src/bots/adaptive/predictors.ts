// Which predictors there are. "other" is the opponent, and "own" is this bot.

import type { TrailName } from "./history.ts";
import type { Predictors, Source } from "./panel.ts";
import { AfterContext, LongestMatch, Pooled, Recent, Surest } from "./tallies.ts";
import { bestReply, clearLead, constant, favourite, lead, share } from "./views.ts";

/** What a count keeps at each visit to its context. By default it keeps everything. */
const LONG = 0.97;
const MEDIUM = 0.9;
const SHORT = 0.7;

function after(trail: TrailName, digits: number, memory = 1): Source {
  return (history) => new AfterContext(history[trail], digits, memory);
}

function match(trail: TrailName): Source {
  return (history) => new LongestMatch(history[trail], trail === "both" ? 2 : 1);
}

function recent(rounds: number, skip = 0): Source {
  return () => new Recent(rounds, skip);
}

function pooled(parts: Source[]): Source {
  return (_, tallyOf) => new Pooled(parts.map(tallyOf));
}

function surest(parts: Source[]): Source {
  return (_, tallyOf) => new Surest(parts.map(tallyOf));
}

// A source that several rows use has a name, so that they share one tally.
const AFTER_THREE_MOVES = after("other", 3);
const AFTER_TWO_STEPS = after("otherSteps", 2);
const LAST_MOVES = [0, 1, 2].map((ago) => recent(1, ago));
const OWN_STEPS = [after("ownSteps", 0), after("ownSteps", 0, SHORT)];

/** What foretells a person. weights.json follows this order, so refit after any change. */
export const HUMAN_SIGNS: Predictors[] = [
  { of: "other", view: constant, sources: LAST_MOVES.slice(0, 1) },
  { of: "other", view: favourite, sources: LAST_MOVES },
  { of: "own", view: favourite, sources: [...LAST_MOVES, match("own"), match("both")] },
  { of: "other", view: clearLead, sources: [after("other", 0, MEDIUM), after("other", 2, SHORT)] },
  { of: "other", view: clearLead, sources: [after("own", 1, MEDIUM), after("both", 2, MEDIUM)] },
  { of: "other", view: clearLead, sources: [3, 5].map((n) => after("reactions", n, MEDIUM)) },
  { of: "other", view: clearLead, sources: [after("ownSteps", 1, SHORT)] },
  { of: "other", view: share, sources: [after("other", 1, MEDIUM), AFTER_THREE_MOVES] },
  {
    of: "other",
    view: share,
    sources: [after("otherSteps", 0, SHORT), after("reactions", 1, SHORT)],
  },
  { of: "own", view: share, sources: [...OWN_STEPS, after("otherSteps", 0, SHORT)] },
];

/** Patterns in the opponent's play. */
export const THEIR_PATTERNS: Predictors[] = [
  { of: "other", view: lead, sources: [after("other", 0), after("other", 2), AFTER_THREE_MOVES] },
  { of: "other", view: lead, sources: [after("other", 0, LONG), after("other", 3, SHORT)] },
  { of: "other", view: lead, sources: [after("otherSteps", 0), AFTER_TWO_STEPS] },
  { of: "other", view: lead, sources: [after("otherSteps", 1, SHORT)] },
  { of: "other", view: lead, sources: [after("both", 4), after("both", 2, SHORT)] },
  { of: "other", view: lead, sources: [after("reactions", 3), after("reactions", 1, LONG)] },
  { of: "other", view: share, sources: [AFTER_TWO_STEPS, after("other", 5)] },
  { of: "other", view: favourite, sources: [match("other"), match("own"), match("both")] },
];

const AFTER_OWN = [0, 1, 2, 3].map((n) => after("own", n));
const AFTER_OTHER = [1, 2, 3].map((n) => after("other", n));
const AFTER_BOTH = [2, 4, 6].map((n) => after("both", n));
const FADING = [after("own", 0, MEDIUM), after("own", 1, MEDIUM), after("other", 1, MEDIUM)];
const FADING_BOTH = [2, 4, 6].map((n) => after("both", n, MEDIUM));
const COUNTING_BOTS = [
  ...[AFTER_OWN, AFTER_BOTH, [...AFTER_OWN, ...AFTER_OTHER]].map(pooled),
  ...[AFTER_BOTH, [...FADING, ...FADING_BOTH.slice(0, 1)]].map(surest),
  recent(20),
  recent(50),
];

/** Patterns in our own play, since the opponent may be answering those. */
export const OUR_PATTERNS: Predictors[] = [
  { of: "own", view: lead, sources: [...AFTER_OWN, ...AFTER_BOTH, ...FADING, ...FADING_BOTH] },
  { of: "own", view: lead, sources: [1, 2].map((n) => after("own", n, SHORT)) },
  { of: "own", view: lead, sources: [after("own", 1, LONG), after("both", 2, LONG)] },
  { of: "own", view: lead, sources: [after("ownSteps", 0, LONG)] },
  { of: "own", view: favourite, sources: [...COUNTING_BOTS, ...AFTER_BOTH, match("other")] },
  { of: "own", view: bestReply, sources: [...COUNTING_BOTS, pooled(FADING_BOTH)] },
];
