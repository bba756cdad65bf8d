// The checks that play an assignment's scenarios: `flow`, `score`, `wording` and `input`.
//
// A fault costs one check. So a step where the program left the scenario is not read for figures,
// a step with a wrong figure is not read for words, and bad input is charged only with what is new.

import { createRandom, MAX_SEED, type Random } from "../../core/random.ts";
import { plural } from "../../core/text.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { playsIn } from "../assignment/plans.ts";
import { hasBadInput, isPlay, ROUND_ACTIONS, type Scenario } from "../assignment/scenario.ts";
import type { Game } from "../playing/find-game.ts";
import { type Performance, perform } from "../playing/perform.ts";
import { clausesAt } from "../reading/hints.ts";
import { isBroken, questionAt, replyAt } from "../reading/turn.ts";
import { type Compared, comparedIn } from "./compared.ts";
import { figureFindings, figuresOf, hasOtherNumbers } from "./figures.ts";
import { breakdown, type Finding, finding, messageOf } from "./finding.ts";
import { hasVerdicts, verdictFindings } from "./verdicts.ts";
import { wordingFault } from "./wording.ts";

export type ScenarioFindings = Record<"flow" | "score" | "wording" | "input", Finding>;

export function asksForScore({ scenarios, settings, vocabulary }: Assignment): boolean {
  return (
    figuresOf(scenarios).size > 0 ||
    (settings.game === "moves" && hasVerdicts(scenarios, vocabulary.all))
  );
}

export function asksForInput({ scenarios, settings, hasExactKeys }: Assignment): boolean {
  return settings.game === "guess" || hasExactKeys || scenarios.some(hasBadInput);
}

/** What came of playing some of an assignment's scenarios. */
interface Played {
  performances: Performance[];
  steps: Compared[];
  /** Names the first scenario that was not played to its end, unless the program left it. */
  doubt: Finding | undefined;
}

export async function playScenarios(
  game: Game,
  assignment: Assignment,
  random: Random,
): Promise<ScenarioFindings> {
  const { scenarios, takesEitherCase } = assignment;
  const clean = await played(
    game,
    scenarios.filter((each) => !hasBadInput(each)),
    random,
    takesEitherCase,
  );
  const bad = await played(game, scenarios.filter(hasBadInput), random, takesEitherCase);
  const count = clean.performances.length;
  const departure = clean.performances.map(departureIn).find(Boolean);
  const { faults, doubts } = scoreFindings(clean.steps, game, assignment);
  const isBlamed = (at: Compared) => faults.some((fault) => fault.at === at || hasOtherNumbers(at));
  const refusals = await askedAgain(bad.steps, game);
  const worded = [...clean.steps.filter((at) => at.isWhole && !isBlamed(at)), ...refusals];
  const isSound = !departure && faults.length === 0;
  const input =
    refusedAnswer([...clean.performances, ...bad.performances], assignment) ??
    badInputFault(bad.steps, refusals) ??
    (isSound ? upsetBy(bad.performances, clean.steps, game, assignment) : undefined);
  const refused = [...new Set(refusals.map(({ step }) => `${step.typed}`))];
  return {
    flow: departure ?? clean.doubt ?? finding("flow-right", { count }),
    score: faults[0]?.finding ?? clean.doubt ?? doubts[0] ?? finding("figures-right", { count }),
    wording: wordingFault(worded, assignment) ?? clean.doubt ?? finding("words-right", { count }),
    input: input ?? bad.doubt ?? finding("input-right", { bad: refused }),
  };
}

async function played(
  game: Game,
  scenarios: Scenario[],
  random: Random,
  isEitherCase: boolean,
): Promise<Played> {
  const performances: Performance[] = [];
  let doubt: Finding | undefined;
  for (const scenario of scenarios) {
    const performance = await perform(
      game,
      scenario,
      createRandom(random.nextInt(MAX_SEED)),
      isEitherCase,
    );
    if (performance) performances.push(performance);
    const isDone =
      performance?.departure ||
      (performance && performance.taken.length === performance.scenario.steps.length);
    if (!isDone) doubt ??= finding("not-reached", { title: scenario.title });
  }
  return { performances, steps: performances.flatMap(comparedIn), doubt };
}

function departureIn({ departure, taken }: Performance): Finding | undefined {
  if (!departure || isBroken(departure.turn)) return undefined;
  const { due, found, turn } = departure;
  const steps = taken.map(({ step }) => step);
  const plays = playsIn(steps.slice(steps.findLastIndex(({ action }) => action === "again") + 1));
  const isGuessing = plays.some((play) => !(play in ROUND_ACTIONS));
  const count = isGuessing
    ? plural(plays.length, "guess", "guesses")
    : plural(plays.length, "round");
  const after =
    isPlay(steps.at(-1)?.action) && taken.at(-1)?.turn === turn ? count : "the last answer";
  return finding("left-scenario", { due, found, after }, turn);
}

function scoreFindings(steps: Compared[], game: Game, { scenarios, vocabulary }: Assignment) {
  const figures = figureFindings(
    steps,
    figuresOf(scenarios),
    game.kind === "moves" ? vocabulary.all : undefined,
  );
  if (game.kind !== "moves" || !hasVerdicts(scenarios, vocabulary.all)) return figures;
  const verdicts = verdictFindings(steps, scenarios, game);
  return {
    faults: [...figures.faults, ...verdicts.faults],
    doubts: [...figures.doubts, ...verdicts.doubts],
  };
}

function refusedAnswer(
  performances: Performance[],
  { hasExactKeys }: Assignment,
): Finding | undefined {
  const [turn] = hasExactKeys ? performances.flatMap(({ refused }) => refused) : [];
  return turn && finding("key-refused", { typed: `${turn.typed}` }, turn);
}

/** The steps of bad input after which the program asked again. */
async function askedAgain(steps: Compared[], game: Game): Promise<Compared[]> {
  const refusals: Compared[] = [];
  for (const at of steps)
    if (at.step.action === "bad" && (await isAskedAgain(at, game))) refusals.push(at);
  return refusals;
}

export async function isAskedAgain(
  { before, turn }: Pick<Compared, "before" | "turn">,
  game: Game,
): Promise<boolean> {
  if (!before || turn === before) return true;
  const { questions } = game;
  const state = await questions.stateAt(turn);
  if ((await questions.stateAt(before)) === "asking")
    return state === "asking" && questionAt(turn) !== questionAt(game.first);
  if (state !== "playing") return false;
  if (game.kind === "guess") {
    const { hints } = game;
    return !hints.read(turn) || clausesAt(turn).some((clause) => !hints.isUsual(clause));
  }
  const { table } = game;
  const isResult = (clause: string) => replyAt(turn) && clausesAt(turn).includes(clause);
  return !table.cells.some((cell) =>
    table.votes(cell).some((vote) => vote.isPlain && isResult(vote.clause)),
  );
}

function badInputFault(steps: Compared[], refusals: Compared[]): Finding | undefined {
  const at = steps.find((each) => each.step.action === "bad" && !refusals.includes(each));
  if (!at) return undefined;
  return isBroken(at.turn)
    ? breakdown(at.turn)
    : finding("bad-input-taken", { typed: `${at.step.typed}` }, at.turn);
}

/** What goes wrong only after bad input, such as a round that it used up. */
function upsetBy(bad: Performance[], cleanSteps: Compared[], game: Game, assignment: Assignment) {
  for (const performance of bad) {
    const steps = comparedIn(performance);
    const { faults } = scoreFindings([...cleanSteps, ...steps], game, assignment);
    const untrue = cleanSteps.some(({ drawn }) => drawn.said)
      ? undefined
      : steps.map(untrueHint).find(Boolean);
    const fault =
      untrue ?? departureIn(performance) ?? faults.find(({ at }) => steps.includes(at))?.finding;
    const typed = `${steps.find(({ step }) => step.action === "bad")?.step.typed}`;
    if (fault) return finding("bad-input-upsets", { typed, cause: messageOf(fault) }, fault.turn);
  }
  return undefined;
}

function untrueHint({
  drawn: { guess = 0, secret = 0, said },
  turn,
}: Compared): Finding | undefined {
  return said && finding("wrong-hint", { guess, secret, said }, turn);
}

/** The opening answers of each scenario that plays, with its range. Each is one level of the game. */
export function openingsOf(scenarios: Scenario[]): Scenario[] {
  const openings = scenarios.flatMap((scenario) => {
    const first = scenario.steps.findIndex(({ action }) => isPlay(action));
    return first < 0 || hasBadInput(scenario)
      ? []
      : { ...scenario, steps: scenario.steps.slice(0, first), ends: false };
  });
  return [
    ...new Map(openings.map((each) => [`${each.steps.map(({ typed }) => typed)}`, each])).values(),
  ];
}
