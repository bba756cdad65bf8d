// Makes scenarios from a file that gives rules and messages by name, as our own assignments do.

import { parseWholeNumber } from "../../core/answers.ts";
import { LOSS, TIE, WIN } from "../../core/move.ts";
import { RANGE_LIMIT, type Range } from "../../games/guess.ts";
import type { Settings } from "./format.ts";
import {
  beginningWith,
  GUESS_PLANS,
  LONG_ROUND_PLAN,
  nextPlay,
  type Plan,
  playsIn,
  ROUND_PLANS,
  wantsMore,
  wrongGuesses,
} from "./plans.ts";
import { countsOf, isOver, type Rules, verdictOn } from "./rules.ts";
import { type Line, type Play, type Scenario, type Step, titleOf } from "./scenario.ts";
import { filled } from "./template.ts";

const ROUNDS = /^(?:(first to|best of) )?(\d+|asked)$/;
const UNTIL: Record<string, [Rules["until"], number]> = {
  "until a win": ["first to", 1],
  "until the player wins": ["player wins", 1],
  "until quit": ["quit", 1],
};
const MAX_COUNT = 50;
const MAX_STEPS = 400;
const MESSAGES = {
  win: "win",
  lose: "loss",
  tie: "tie",
  high: "too-high",
  low: "too-low",
  correct: "correct",
};
const VERDICTS = { [WIN]: "won", [LOSS]: "lost", [TIE]: "tied" };
/** Without `layout = exact`, a file does not say just when its other messages come. */
const EVERY_TIME = ["moves", "score", ...Object.values(MESSAGES)];

/** One way to set a game up: what is typed for the rules that are asked, and what follows. */
interface Setup {
  answers: string[];
  rules: Rules;
  range?: Range;
}

export function namedScenarios(settings: Settings): Scenario[] {
  const setups = settings.game === "moves" ? roundSetups(settings) : guessSetups(settings);
  const [{ rules }] = setups as [Setup];
  const plans = settings.game === "moves" ? roundPlans(rules) : guessPlans(rules);
  const setupFor = (i: number) => setups[i % setups.length] as Setup;
  const scenarios = plans.map((plan, i) => scenarioOf(settings, setupFor(i), plan));
  const bad = badKeys(settings, setupFor(0));
  const withBadInput = (key: string) => scenarioOf(settings, setupFor(0), plans[0] as Plan, key);
  return [...scenarios, ...bad.map(withBadInput)];
}

function roundPlans({ until }: Rules): Plan[] {
  if (until !== "player wins")
    return until === "quit" ? [...ROUND_PLANS, LONG_ROUND_PLAN] : ROUND_PLANS;
  return ROUND_PLANS.filter(({ plays }) => plays.includes("win"));
}

function guessPlans({ count }: Rules): Plan[] {
  if (count === Infinity) return [...GUESS_PLANS, wrongGuesses(12)];
  const lost = wrongGuesses(count);
  return [...GUESS_PLANS, lost, wrongGuesses(count - 1)];
}

function roundSetups(settings: Settings): Setup[] {
  const text = settings.value("rounds");
  const [, prefix = "rounds", number = ""] = text.match(ROUNDS) ?? [];
  const replaysTies = settings.choice("ties", ["counted", "replayed"]) === "replayed";
  const setup = (until: string, count: number, answers: string[] = []) => ({
    answers,
    rules: { until: until as Rules["until"], count, replaysTies },
  });
  if (number === "asked") return [3, 5].map((count) => setup(prefix, count, [`${count}`]));
  const [until, count] = UNTIL[text] ?? [prefix, parseWholeNumber(number, 1, MAX_COUNT)];
  if (count !== undefined) return [setup(until, count)];
  const others = ["first to N", "best of N", "asked", ...Object.keys(UNTIL)].join(", ");
  return settings.refuse("rounds", `a number from 1 to ${MAX_COUNT}, or one of: ${others}`);
}

function guessSetups(settings: Settings): Setup[] {
  const isAsked = (name: string) => settings.value(name) === "asked";
  const min = isAsked("min") ? 5 : settings.number("min", 0, RANGE_LIMIT);
  const max = isAsked("max") ? min + 19 : settings.number("max", 0, RANGE_LIMIT);
  if (min >= max) settings.refuse("min", "below max");
  const count = settings.has("guesses") ? settings.number("guesses", 1, RANGE_LIMIT) : Infinity;
  const answers = Object.entries({ min, max }).filter(([name]) => isAsked(name));
  const rules = {
    until: "guesses",
    count: count > MAX_COUNT ? Infinity : count,
    replaysTies: false,
  } as const;
  return [{ answers: answers.map(([, end]) => `${end}`), rules, range: { min, max } }];
}

function badKeys(settings: Settings, { range }: Setup): string[] {
  const valid = range ? [range.min, range.max] : (settings.keys ?? []).map(Number);
  const blanks = new Map([
    ["{below}", `${Math.min(...valid) - 1}`],
    ["{above}", `${Math.max(...valid) + 1}`],
    ["{empty}", ""],
  ]);
  const keys = settings.texts("bad-key").map((key) => blanks.get(key) ?? key);
  // A menu of letters has no numbers outside it.
  return [...new Set(keys)].filter((key) => key !== "NaN");
}

function scenarioOf(settings: Settings, setup: Setup, plan: Plan, bad?: string): Scenario {
  const script = new Script(settings, setup);
  while (!script.isAtEnd && script.steps.length < MAX_STEPS) {
    const { steps, isAsking, quitsByKey } = script;
    const mayStop = isAsking || (quitsByKey && playsIn(steps).length > 0);
    if (mayStop && !wantsMore(plan, steps, isAsking)) script.stop();
    else if (isAsking) script.again();
    else script.play(nextPlay(plan, steps), bad);
  }
  const revised = (index: number, play: Play) => {
    const played = [...playsIn(script.steps.slice(0, index)), play];
    return scenarioOf(settings, setup, beginningWith(played, plan), bad);
  };
  return {
    title: titleOf(script.steps),
    range: setup.range,
    steps: script.steps,
    ends: script.isAtEnd,
    revised,
  };
}

/** Writes down each step, with the messages that the rules call for. */
class Script {
  readonly steps: Step[];
  isAsking = false;
  isAtEnd = false;
  private game: Play[] = [];
  private readonly rules: Rules;

  constructor(
    private readonly settings: Settings,
    { answers, rules }: Setup,
  ) {
    this.rules = rules;
    const asked = answers.map((typed): Step => ({ action: "answer", typed, lines: [] }));
    this.steps = [{ action: "start", lines: [] }, ...asked];
    this.steps.at(-1)?.lines.push(...this.linesFor(["ask"]));
  }

  get quitsByKey(): boolean {
    return this.rules.until === "quit" && !this.settings.has("again");
  }

  /** Any bad input comes before each of the first two plays. */
  play(play: Play, bad: string | undefined): void {
    const { rules, settings } = this;
    if (bad !== undefined && playsIn(this.steps).length < 2) {
      this.add("bad", bad, ["invalid", settings.has("retry") ? "retry" : "ask"]);
    }
    this.game.push(play);
    const over = isOver(this.game, rules);
    const isReplayed = play === "tie" && rules.replaysTies;
    this.isAsking = settings.has("again") && (over || (rules.until === "quit" && !isReplayed));
    this.isAtEnd = over && !this.isAsking;
    const isLost = over && rules.until === "guesses" && play !== "correct";
    const result = isLost ? [] : ["moves", MESSAGES[play]];
    const prompt = this.isAtEnd ? [] : [this.isAsking ? "again" : "ask"];
    this.add(play, undefined, [...result, ...(over ? this.ending : ["score"]), ...prompt], over);
  }

  again(): void {
    if (this.rules.until !== "quit") this.game = [];
    this.isAsking = false;
    this.add("again", this.settings.text("yes-key"), ["ask"]);
  }

  stop(): void {
    this.isAtEnd = true;
    this.add("stop", this.settings.text("no-key"), this.rules.until === "quit" ? this.ending : []);
  }

  private get ending(): string[] {
    return ["totals", VERDICTS[verdictOn(this.game, this.rules)]];
  }

  private add(action: Step["action"], typed: string | undefined, names: string[], isLast = false) {
    // In a course's own words, the verdict may stand for the last round's result.
    const hasVerdict = isLast && this.rules.until !== "guesses" && this.settings.has("won");
    this.steps.push({ action, typed, lines: this.linesFor(names, hasVerdict) });
  }

  private linesFor(names: string[], areAllLoose = false): Line[] {
    const { settings } = this;
    const counts = countsOf(this.game, this.rules);
    return names
      .filter((name) => settings.has(name))
      .map((name) => ({
        texts: settings.texts(name).map((text) => filled(text, counts)),
        isLoose: !settings.hasExactLayout && (areAllLoose || !EVERY_TIME.includes(name)),
      }));
  }
}
