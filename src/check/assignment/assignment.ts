// What a course asks of a program: its scenarios, its keys and its words.

import { tidy } from "../../core/answers.ts";
import { sharedBy } from "../../core/lists.ts";
import { MOVE_NAMES } from "../../core/move.ts";
import { Refusal } from "../../core/refusal.ts";
import { plainClausesOf } from "../reading/hints.ts";
import { optionsIn } from "../reading/offers.ts";
import { splitClauses } from "../reading/text.ts";
import { type Entry, type Meaning, Vocabulary } from "../reading/vocabulary.ts";
import { isResult } from "../reading/votes.ts";
import { type CodeRule, codeRulesIn } from "./code-rules.ts";
import { type ParsedFile, parseFile, wordsIn } from "./file.ts";
import { isMessage, Settings } from "./format.ts";
import { checkSettings } from "./mistakes.ts";
import { namedScenarios } from "./named.ts";
import { OURS } from "./ours/index.ts";
import { pointsIn } from "./points.ts";
import {
  fixedRoundsIn,
  formatScenario,
  isPlay,
  type Play,
  type Scenario,
  type Step,
  textOf,
} from "./scenario.ts";
import { withoutBlanks } from "./template.ts";

const SCENARIO_HELP = `# The scenarios. Each program plays them, and must print the lines that begin with "|".
# ">" is what is typed. The marker chooses each move or guess to turn out as {this} says.
# {any} stands for any text, and a line of "..." for any lines. A step with no lines is not compared.
`;

/** What a named message says, for a language that we do not know. */
const MESSAGE_MEANINGS: Record<string, Meaning> = {
  win: "you-win",
  loss: "you-lose",
  tie: "tie",
  won: "you-win",
  lost: "you-lose",
  tied: "tie",
  correct: "you-win",
  "too-high": "high",
  "too-low": "low",
};

export class Assignment {
  readonly settings: Settings;
  readonly scenarios: Scenario[];
  readonly hasExactWords: boolean;
  readonly hasExactKeys: boolean;
  readonly takesEitherCase: boolean;
  /** Its lines must come in order. A file of named messages may leave that open. */
  readonly isOrdered: boolean;
  readonly vocabulary: Vocabulary;
  /** What the checks are worth, for those that are not worth 1. */
  readonly points: Map<string, number>;
  readonly codeRules: CodeRule[];

  constructor(
    private readonly parsed: ParsedFile,
    file = "",
  ) {
    const settings = new Settings(parsed.settings);
    if (!settings.has("game")) {
      const advice = "If it is a wording file, use: rps check GAME PROGRAM --wording FILE";
      throw new Refusal(`'${file}' has no line 'game ='. ${advice}`);
    }
    const isWritten = parsed.scenarios.length > 0;
    checkSettings(parsed.settings, settings.game, isWritten, file);
    this.settings = settings;
    this.hasExactWords = settings.choice("words", ["exact", "free"]) === "exact";
    this.hasExactKeys = settings.choice("keys", ["exact", "free"]) === "exact";
    this.takesEitherCase = settings.choice("case", ["either", "as written"]) === "either";
    this.isOrdered = settings.hasExactLayout || isWritten;
    this.vocabulary = new Vocabulary([...wordsIn(settings.all), ...wordsOfMessages(settings)]);
    const scenarios = isWritten
      ? parsed.scenarios.map((each) => this.withQuestions(this.withYesAndNo(each)))
      : namedScenarios(settings);
    const rounds = fixedRoundsIn(scenarios);
    this.scenarios = scenarios.map((each) => ({ ...each, rounds }));
    this.points = pointsIn(settings.named("points"));
    this.codeRules = codeRulesIn(settings.all);
  }

  static parse(file: string, source: string): Assignment {
    return new Assignment(parseFile(file, source), file);
  }

  static ours(name: string): Assignment | undefined {
    const source = OURS.get(tidy(name));
    return source === undefined ? undefined : Assignment.parse(tidy(name), source);
  }

  /** With a wording file's settings in place of its own. */
  reworded(file: string, source: string): Assignment {
    const theirs = parseFile(file, source);
    const given = new Settings(theirs.settings);
    const names = theirs.settings.map(({ name }) => name);
    const isChanged = (name: string) => `${given.texts(name)}` !== `${this.settings.texts(name)}`;
    if (theirs.settings.filter(isMessage).some(({ name }) => isChanged(name))) names.push("layout");
    const kept = this.parsed.settings.filter(({ name }) => !names.includes(name));
    const scenarios = theirs.scenarios.length > 0 ? theirs.scenarios : this.parsed.scenarios;
    return new Assignment({ settings: [...theirs.settings, ...kept], scenarios }, file);
  }

  get moveNames(): string[] {
    return MOVE_NAMES.flatMap((name) => this.settings.texts(name));
  }

  /** Whether its keys for moves have letters, which must be taken in either case. */
  get movesHaveEitherCase(): boolean {
    return this.takesEitherCase && /\p{L}/u.test(this.settings.keys?.join("") ?? "");
  }

  /** Whether a round's result is asked for. A first step of an assignment may only show the moves. */
  get hasResults(): boolean {
    const { settings, parsed } = this;
    return (
      parsed.scenarios.length > 0 ||
      !settings.has("moves") ||
      settings.has("win") ||
      settings.has("won")
    );
  }

  /** Whether one kind of step always gets words that another never does, such as a hint. */
  tellsApart(one: Play, other: Play): boolean {
    const steps = this.scenarios.flatMap((each) => each.steps).filter(({ lines }) => lines[0]);
    const clausesAfter = (play: Play) =>
      steps.filter(({ action }) => action === play).map((step) => plainClausesOf(textOf(step)));
    const others = clausesAfter(other).flat();
    return others.length > 0 && sharedBy(clausesAfter(one)).some((each) => !others.includes(each));
  }

  toString(): string {
    const { scenarios } = this.parsed;
    const settings = this.settings.format(scenarios.length > 0);
    if (scenarios.length === 0) return settings;
    return [
      settings,
      SCENARIO_HELP,
      ...scenarios.map((each) => formatScenario(each, scenarios[0]?.range)),
    ].join("\n");
  }

  /** A question need be written out only once in a file. */
  private withQuestions(scenario: Scenario): Scenario {
    const questions = this.parsed.scenarios.flatMap(({ steps }) =>
      steps.filter((_, i) => steps[i + 1]?.action === "answer"),
    );
    const steps = scenario.steps.map((step, i, all) => {
      if (step.action !== "answer") return step;
      const offersIt = (text: string) =>
        optionsIn(text, this.vocabulary.all)
          .map(tidy)
          .includes(tidy(`${step.typed}`));
      return { ...step, question: [all[i - 1] as Step, ...questions].map(textOf).find(offersIt) };
    });
    return { ...scenario, steps };
  }

  /** A plain "yes" or "no" after a round or a guess answers whether to play again. */
  private withYesAndNo(scenario: Scenario): Scenario {
    const steps = scenario.steps.map((step, i, all) => {
      if (step.action !== "answer" || !isPlay(all[i - 1]?.action)) return step;
      const [word] = this.vocabulary.all.find(`${step.typed}`, ["yes", "no", "quit"]);
      return word
        ? { ...step, action: word.meaning === "yes" ? ("again" as const) : ("stop" as const) }
        : step;
    });
    return { ...scenario, steps };
  }
}

/** A message teaches its words only where those of our languages say nothing. */
function wordsOfMessages(settings: Settings): Entry[] {
  const { all } = new Vocabulary();
  const moves = MOVE_NAMES.flatMap((name) =>
    settings.texts(name).map((text): Entry => [name, text]),
  );
  const messages = settings.named(...Object.keys(MESSAGE_MEANINGS)).flatMap(({ name, text }) => {
    const clauses = withoutBlanks(text)
      .flatMap(splitClauses)
      .map((clause) => clause.trim());
    const [longest = ""] = clauses.sort((a, b) => b.length - a.length);
    const isKnown = isResult(text, all) || all.has(text, "good", "high", "low", "higher", "lower");
    return isKnown ? [] : [[MESSAGE_MEANINGS[name], longest] as Entry];
  });
  const isUnique = ([meaning, text]: Entry) =>
    messages.every((other) => other[1] !== text || other[0] === meaning);
  return [...moves, ...messages.filter(isUnique)];
}

/** For `any`, and for drafting: a wording file that has nothing but a language's words. */
export function parseWords(file: string, source: string) {
  const { settings } = parseFile(file, source);
  const other = settings.find(({ name }) => name !== "word");
  if (other)
    throw new Refusal(
      `${other.place}: with no assignment, --wording takes only lines such as 'word win = wygrana'.`,
    );
  return settings;
}
