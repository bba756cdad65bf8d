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
import { type Performance, perform, performInPart } from "../playing/perform.ts";
import { isBroken } from "../reading/turn.ts";
import { askedAgain, badInputFault } from "./bad-input.ts";
import { type Compared, comparedIn } from "./compared.ts";
import { figureFindings, figuresOf, hasOtherNumbers } from "./figures.ts";
import { type Finding, finding, messageOf } from "./finding.ts";
import { untoldScore, untoldVerdict } from "./unsteered.ts";
import { untoldResults } from "./untold.ts";
import { hasVerdicts, untoldLosses, verdictFindings } from "./verdicts.ts";
import { wordingFault } from "./wording.ts";

/** One try at `five` meets no lost game, or no won one, about 1 time in 9. */
const UNSEEDED_TRIES = 6;

export type ScenarioFindings = Record<"flow" | "score" | "wording" | "input", Finding>;

export function asksForScore({ scenarios, settings, vocabulary }: Assignment): boolean {
  return (
    figuresOf(scenarios).size > 0 ||
    (settings.game === "moves" && hasVerdicts(scenarios, vocabulary.all))
  );
}

export function asksForInput(assignment: Assignment): boolean {
  const { scenarios, settings, hasExactKeys, movesHaveEitherCase } = assignment;
  const asksOfKeys = hasExactKeys || movesHaveEitherCase;
  return settings.game === "guess" || asksOfKeys || scenarios.some(hasBadInput);
}

/** What came of playing some of an assignment's scenarios. */
interface Played {
  performances: Performance[];
  steps: Compared[];
  /** Names the first scenario that was not played to its end, unless the program left it. */
  unfinished: Finding | undefined;
  /** Names the first that is unfinished, or whose rounds did not turn out as it says. */
  inexact: Finding | undefined;
}

export async function playScenarios(
  game: Game,
  assignment: Assignment,
  random: Random,
): Promise<ScenarioFindings> {
  const { scenarios, takesEitherCase } = assignment;
  const play = (some: Scenario[]) => played(game, some, random, takesEitherCase);
  const clean = await playedForFigures(game, assignment, play);
  const bad = await play(scenarios.filter(hasBadInput));
  const count = clean.performances.length;
  const departure = clean.performances.map(departureIn).find(Boolean);
  const { faults, doubts } = scoreFindings(clean.steps, game, assignment);
  const isBlamed = (at: Compared) => faults.some((fault) => fault.at === at || hasOtherNumbers(at));
  const refusals = await askedAgain(bad.steps, game);
  const worded = [...clean.steps.filter((at) => at.isWhole && !isBlamed(at)), ...refusals];
  const input =
    refusedAnswer([...clean.performances, ...bad.performances], assignment) ??
    badInputFault(bad.steps, refusals) ??
    upsetBy(bad.performances, clean, game, assignment);
  const { unplayed, untold } = await offCourse(clean, game, assignment, random);
  const score = faults[0]?.finding ?? untold ?? clean.inexact ?? doubts[0];
  const typed = refusals.filter(({ before, turn }) => turn !== before);
  const refused = [...new Set(typed.map(({ step }) => `${step.typed}`))];
  return {
    flow: unplayed ?? departure ?? clean.unfinished ?? finding("flow-right", { count }),
    score: score ?? finding("figures-right", { count }),
    wording: wordingFault(worded, assignment) ?? clean.inexact ?? finding("words-right", { count }),
    input: input ?? bad.unfinished ?? finding("input-right", { bad: refused }),
  };
}

/** Where the draws choose the course, a line such as that of a lost game may need another try. */
async function playedForFigures(
  game: Game,
  assignment: Assignment,
  play: (scenarios: Scenario[]) => Promise<Played>,
): Promise<Played> {
  const scenarios = assignment.scenarios.filter((each) => !hasBadInput(each));
  let all = await play(scenarios);
  for (let tries = 1; tries < UNSEEDED_TRIES && !game.player.isSeeded && !all.inexact; tries++) {
    const { doubts } = scoreFindings(all.steps, game, assignment);
    if (!doubts.some(({ code }) => code === "figure-unclear")) break;
    await game.player.nextSecond();
    const performances = [...all.performances, ...(await play(scenarios)).performances];
    all = { ...all, performances, steps: performances.flatMap(comparedIn) };
  }
  return all;
}

async function played(
  game: Game,
  scenarios: Scenario[],
  random: Random,
  isEitherCase: boolean,
): Promise<Played> {
  const performances: Performance[] = [];
  let unfinished: Finding | undefined;
  let inexact: Finding | undefined;
  for (const scenario of scenarios) {
    const draws = createRandom(random.nextInt(MAX_SEED));
    const exact = await perform(game, scenario, draws, isEitherCase);
    const performance = exact ?? (await performInPart(game, scenario, draws));
    if (performance) performances.push(performance);
    const doubt = finding("not-reached", { title: scenario.title });
    if (!performance || !isFinished(performance)) unfinished ??= doubt;
    if (!exact || !isFinished(exact)) inexact ??= doubt;
  }
  return { performances, steps: performances.flatMap(comparedIn), unfinished, inexact };
}

/** A program that leaves a scenario has shown enough, unless bad input was still to come. */
function isFinished({ departure, taken, scenario }: Performance): boolean {
  const left = scenario.steps.slice(taken.length);
  return departure ? left.every(({ action }) => action !== "bad") : left.length === 0;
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
  const last = steps.at(-1)?.action;
  const played = last === "correct" ? "the right guess" : count;
  const after = isPlay(last) && taken.at(-1)?.turn === turn ? played : "the last answer";
  return finding("left-scenario", { due, found, after }, turn);
}

function scoreFindings(steps: Compared[], game: Game, assignment: Assignment) {
  if (!asksForScore(assignment)) return { faults: [], doubts: [] };
  const { scenarios, vocabulary } = assignment;
  const figures = figureFindings(
    steps,
    figuresOf(scenarios),
    game.kind === "moves" ? vocabulary.all : undefined,
  );
  if (game.kind === "guess")
    return { ...figures, faults: [...figures.faults, ...untoldLosses(steps, game)] };
  if (!hasVerdicts(scenarios, vocabulary.all)) return figures;
  const verdicts = verdictFindings(steps, scenarios, game);
  return {
    faults: [...figures.faults, ...verdicts.faults],
    doubts: [...figures.doubts, ...verdicts.doubts],
  };
}

/** What can be said where some scenario did not take its course. */
async function offCourse(
  { inexact, performances }: Played,
  game: Game,
  { scenarios, vocabulary }: Assignment,
  random: Random,
): Promise<{ unplayed?: Finding; untold?: Finding | undefined }> {
  if (!inexact) return {};
  const isSilent = game.kind === "moves" && (await untoldResults(game, random)) !== undefined;
  // If its keys are in doubt, what we took for rounds may have been bad input.
  if (!game.isCertain && !isSilent) return { unplayed: inexact };
  if (game.kind === "guess" || !game.player.isSeeded) return {};
  const needsVerdict = isSilent && hasVerdicts(scenarios, vocabulary.all);
  const verdict = needsVerdict ? untoldVerdict(performances, game.table.language) : undefined;
  return { untold: untoldScore(performances, isSilent) ?? verdict };
}

function refusedAnswer(
  performances: Performance[],
  { hasExactKeys }: Assignment,
): Finding | undefined {
  const [turn] = hasExactKeys ? performances.flatMap(({ refused }) => refused) : [];
  return turn && finding("key-refused", { typed: `${turn.typed}` }, turn);
}

/** What goes wrong only after bad input, such as a round that it used up. */
function upsetBy(bad: Performance[], clean: Played, game: Game, assignment: Assignment) {
  const faultsIn = (performances: Performance[], steps: Compared[]) => [
    steps.map(untrueHint).find(Boolean),
    performances.map(departureIn).find(Boolean),
    scoreFindings([...new Set([...clean.steps, ...steps])], game, assignment).faults.find(
      ({ at }) => steps.includes(at),
    )?.finding,
  ];
  const usual = faultsIn(clean.performances, clean.steps);
  for (const performance of bad) {
    const steps = comparedIn(performance);
    const fault = faultsIn([performance], steps).find((each, kind) => each && !usual[kind]);
    const typed = steps.find(({ step }) => step.action === "bad")?.step.typed;
    if (fault && typed !== undefined)
      return finding("bad-input-upsets", { typed, cause: messageOf(fault) }, fault.turn);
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
