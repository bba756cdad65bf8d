// Writes the assignment that a teacher's answer keeps.

import { MOVE_NAMES, MOVES } from "../../core/move.ts";
import { createRandom, type Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { Assignment } from "../assignment/assignment.ts";
import { GAME_NAMES, KEY_NAMES, type Setting } from "../assignment/format.ts";
import {
  GAP,
  hasBadInput,
  isPlay,
  type Scenario,
  type Step,
  textOf,
} from "../assignment/scenario.ts";
import { type Check, checkOf } from "../decide.ts";
import { isAskedAgain } from "../judging/bad-input.ts";
import { comparedIn } from "../judging/compared.ts";
import { finding, isPass } from "../judging/finding.ts";
import { keyFault } from "../judging/keys-taken.ts";
import { playScenarios } from "../judging/scenarios.ts";
import { printedLines } from "../judging/wording.ts";
import { checksAsked } from "../mark.ts";
import { playChecks, type Task } from "../play.ts";
import { findGame, type Game } from "../playing/find-game.ts";
import { rangeStated } from "../playing/guess-game.ts";
import { type Performance, perform } from "../playing/perform.ts";
import { Player } from "../playing/player.ts";
import { linesOf } from "../reading/text.ts";
import { printedSince, questionAt } from "../reading/turn.ts";
import type { Runner } from "../running/run.ts";
import { Blanks } from "./blanks.ts";
import { improvise, plansFor, rangeOf, type Way, waysIn } from "./courses.ts";

/** A line that is one of three at random is the same in so many takes 1 time in 20,000. */
const TAKES = 10;

export function refuseAnswer({
  message,
  transcript,
}: Pick<Check, "message" | "transcript">): never {
  const cause = transcript.split("\n").flatMap((line) => (line ? `  | ${line}` : []));
  throw new Refusal(`the answer cannot define an assignment. ${message.replace(/\n/g, " ")}`, {
    cause,
  });
}

/** `words` are the settings that add a language, which go into the file too. */
export async function draft(
  runner: Runner,
  task: Task,
  words: Setting[] = [],
): Promise<Assignment> {
  const { checks } = await playChecks(runner, task, ["runs", "results"]);
  const fault = checks.find(({ status }) => status !== "pass");
  if (fault) refuseAnswer(fault);
  const random = createRandom(task.seed);
  const player = new Player(runner, task.vocabulary);
  const found = await findGame(player, random);
  // Where the player says how many rounds, a few make shorter scenarios.
  const isLong =
    found.game?.kind === "moves" && found.game.path.some((answer) => Number(answer) > 9);
  const { game, opening } = isLong ? await findGame(player, random, { answers: ["3"] }) : found;
  if (!game) refuseAnswer(checkOf("runs", finding("no-game", {}, opening)));
  const assignment = await new Drafter(game, random, words).assignment();
  // Any fault that is left is the answer's own, such as a number that is not drawn evenly.
  const names = checksAsked(assignment).filter((name) => name !== "code");
  const marked = await playChecks(runner, { ...task, assignment }, names);
  const failure = marked.checks.find(({ status }) => status === "fail");
  return failure ? refuseAnswer(failure) : assignment;
}

class Drafter {
  private readonly blanks: Blanks;
  private readonly scenarios: Scenario[] = [];

  constructor(
    private readonly game: Game,
    private readonly random: Random,
    private readonly words: Setting[],
  ) {
    const keys = game.kind === "moves" ? game.keys.keys : [];
    this.blanks = new Blanks(
      game.player.language,
      keys,
      linesOf(printedSince(undefined, game.first)),
    );
  }

  async assignment(): Promise<Assignment> {
    const { game, random, scenarios } = this;
    const ways = await waysIn(game);
    for (const way of ways) {
      if (game.kind === "guess" && way.plays) {
        way.range = await rangeOf(game, way, rangeStated(way.turn, game.player.language), random);
      }
      for (const plan of way.plays ? plansFor(game, way === ways[0]) : [undefined]) {
        const scenario = await this.written(await improvise(game, way, plan, random));
        if (scenario && !scenarios.some((other) => isSameCourse(other, scenario)))
          scenarios.push(scenario);
      }
    }
    if (!scenarios[0])
      refuseAnswer(checkOf("flow", finding("not-reached", { title: "a first game" })));
    await this.addBadInput(ways[0] as Way);
    const either = this.built(scenarios, "either");
    const isRefused = game.kind === "moves" && (await keyFault(game, either, random));
    const { input } = await playScenarios(game, either, random);
    return this.built(
      shortened(scenarios),
      isRefused || input.code === "key-refused" ? "as written" : "either",
    );
  }

  /** Takes the same course again with other draws, to see which words depend on them. */
  private async written(first: Performance | undefined): Promise<Scenario | undefined> {
    if (!first || first.departure) return undefined;
    const { scenario } = first;
    const takes = [comparedIn(first)];
    for (let count = 1; count < TAKES && this.game.player.isSeeded; count++) {
      const take = await perform(this.game, scenario, this.random);
      if (take?.departure) return undefined;
      if (take?.taken.length === first.taken.length) takes.push(comparedIn(take));
    }
    const steps = scenario.steps.map((step, i) => {
      const texts = takes
        .flatMap((take) => take[i] ?? [])
        .map((at) => ({ text: printedLines(at), drawn: at.drawn }));
      return { ...step, lines: this.blanks.lines(texts).map((text) => ({ texts: [text] })) };
    });
    return { ...scenario, steps };
  }

  /** Only what the answer itself asks again, at no cost, is asked of students. */
  private async addBadInput({ range }: Way): Promise<void> {
    const { game, scenarios } = this;
    const [model] = scenarios as [Scenario];
    const isOfDigits = game.kind === "guess" || game.keys.keys.every((key) => /^\d$/.test(key));
    const outside = range ? [`${range.max + 1}`, `${range.min - 1}`] : ["7"];
    const firstPlay = model.steps.findIndex(({ action }) => isPlay(action));
    const tried: [place: number, typed: string][] = [
      ...(firstPlay > 1
        ? ["cat", "0"].map((typed): [number, string] => [firstPlay - 1, typed])
        : []),
      ...[...(isOfDigits ? outside : []), isOfDigits ? "abc" : "z", ""].map(
        (typed): [number, string] => [firstPlay, typed],
      ),
    ];
    const kept: typeof tried = [];
    const withBad = (bad: typeof tried): Scenario => ({
      ...model,
      title: "bad input",
      steps: model.steps.flatMap((step, i) => [
        ...bad
          .filter(([place]) => place === i)
          .map(([, typed]): Step => ({ action: "bad", typed, lines: [] })),
        step,
      ]),
    });
    for (const bad of tried) if (await this.asksAgain(withBad([bad]))) kept.push(bad);
    const scenario =
      kept.length > 0 && (await this.written(await perform(game, withBad(kept), this.random)));
    if (scenario) scenarios.push(scenario);
  }

  private async asksAgain(scenario: Scenario): Promise<boolean> {
    const { game, random, scenarios } = this;
    const performance = await perform(game, scenario, random);
    const bad = performance && comparedIn(performance).find(({ step }) => step.action === "bad");
    if (!bad || bad.text.trim() === "" || !(await isAskedAgain(bad, game))) return false;
    // Where the answer only repeats its prompt after a guess out of range, a true hint is as good.
    const isGuess =
      game.kind === "guess" &&
      /\d/.test(`${bad.step.typed}`) &&
      (await game.questions.stateAt(bad.turn)) === "playing";
    if (
      isGuess &&
      linesOf(bad.text).length === 1 &&
      questionAt(bad.turn) === questionAt(game.first)
    )
      return false;
    const { input } = await playScenarios(
      game,
      this.built([...scenarios, scenario], "as written"),
      random,
    );
    return isPass(input);
  }

  private built(scenarios: Scenario[], keyCase: string): Assignment {
    const { game, blanks } = this;
    const range = scenarios[0]?.range;
    const own =
      game.kind === "guess"
        ? Object.entries(range ?? {})
        : MOVES.flatMap((move) => [
            [KEY_NAMES[move], game.keyFor(move)],
            ...[...(blanks.spellings[move] ?? [])].map((text) => [MOVE_NAMES[move], text]),
          ]);
    const common = { game: GAME_NAMES[game.kind], words: "exact", keys: "exact", case: keyCase };
    const settings = [...Object.entries(common), ...own].map(([name, text]) => ({
      name: `${name}`,
      text: `${text}`,
    }));
    return new Assignment({ settings: [...settings, ...this.words], scenarios });
  }
}

function isSameCourse(a: Scenario, b: Scenario): boolean {
  const course = ({ steps }: Scenario) =>
    `${steps.map(({ action, typed }) => `${action} ${typed}`)}`;
  return course(a) === course(b);
}

/** Leaves out lines that only repeat the first opening, or an earlier step of their scenario. */
function shortened(scenarios: Scenario[]): Scenario[] {
  const key = (step: Step) => `${step.action} ${textOf(step)}`;
  const opening = scenarios[0]?.steps[0] as Step;
  return scenarios.map((scenario, number) => {
    const steps = scenario.steps.map((step, i, all) => {
      const earlier = [...all.slice(0, i), ...(number > 0 ? [opening] : [])];
      return earlier.map(key).includes(key(step)) ? { ...step, lines: [] } : step;
    });
    return { ...scenario, steps };
  });
}

/** What the answer prints that no student is held to, and why. */
export function uncheckedIn({ scenarios }: Assignment): string[] {
  const steps = scenarios.filter((each) => !hasBadInput(each)).flatMap((each) => each.steps);
  const texts = steps.flatMap(({ lines }) => lines.map(({ texts }) => `${texts[0]}`));
  const varying = [...new Set(texts)].filter((text) => text.includes("{any}"));
  const drawn = [...new Set(texts)].filter((text) => /\{(secret|guess)\}/.test(text));
  return [
    ...varying.map((text) => `the {any} in "${text}", which varies with the draws`),
    ...(texts.includes(GAP) ? ['the lines at each "...", which vary with the draws'] : []),
    ...drawn.map((text) => `the value of the guess or the number in "${text}"`),
  ];
}
