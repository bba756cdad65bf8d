// Plays a teacher's answer, to learn the steps of each scenario that it will set.

import { MAX_SEED, type Random } from "../../core/random.ts";
import type { Range } from "../../games/guess.ts";
import {
  GUESS_PLANS,
  nextPlay,
  type Plan,
  playsIn,
  ROUND_PLANS,
  wantsMore,
  wrongGuesses,
} from "../assignment/plans.ts";
import { type Scenario, type Step, titleOf } from "../assignment/scenario.ts";
import { MOST_WRONG_GUESSES } from "../playing/endings.ts";
import type { Game } from "../playing/find-game.ts";
import { type Performance, Performer } from "../playing/perform.ts";
import { NONSENSE } from "../playing/player.ts";
import { optionsIn, yesAndNoIn } from "../reading/offers.ts";
import { answersUpTo, questionAt, replyAt, type Turn } from "../reading/turn.ts";

const SEEDS_TRIED = 40;
const MAX_PLAYS = 30;
const LONG_GAME = 12;

/** One way through the opening questions. */
export interface Way {
  answers: string[];
  /** Where it leads: to the game, or not. */
  turn: Turn;
  plays: boolean;
  range?: Range | undefined;
}

/** The way to the game that was found first, and then each other choice along it. */
export async function waysIn(game: Game): Promise<Way[]> {
  const { player, questions, path, first } = game;
  const ways: Way[] = [{ answers: path, turn: first, plays: true }];
  for (const [i, usual] of path.entries()) {
    const at = await player.start(first.seed, path.slice(0, i));
    if (yesAndNoIn(replyAt(at), player.language)) continue;
    const offered = optionsIn(replyAt(at), player.language);
    const isFreeNumber = offered.length < 2 && /^\d+$/.test(usual);
    const refusals = [await player.try(at, "77"), await player.try(at, NONSENSE)].map(
      ({ output }) => output,
    );
    for (const option of isFreeNumber ? [usual === "3" ? "5" : `${Number(usual) - 10}`] : offered) {
      const next = await player.try(at, option);
      const isRefused = refusals.includes(next.output) && questionAt(next) === questionAt(at);
      if (
        option.toLowerCase() === usual.toLowerCase() ||
        isRefused ||
        !["waiting", "exited"].includes(next.stop)
      )
        continue;
      const isBack = next.stop !== "waiting" || questionAt(next) === questionAt(at);
      const turn = isBack ? next : await questions.pursue(next, "again");
      ways.push({
        answers: answersUpTo(turn, true),
        turn,
        plays: (await questions.stateAt(turn)) === "playing",
      });
    }
  }
  return ways;
}

export function plansFor(game: Game, isFirstWay: boolean): Plan[] {
  const all = game.kind === "moves" ? ROUND_PLANS : GUESS_PLANS;
  const usual = isFirstWay ? all : all.slice(0, 1);
  if (game.kind === "moves") return usual;
  const limited = wrongGuesses(MOST_WRONG_GUESSES);
  return [...usual, game.limit < Infinity ? limited : wrongGuesses(LONG_GAME)];
}

/** Plays a plan for as long as the answer goes on, and gives the steps that it took. */
export async function improvise(game: Game, way: Way, plan: Plan | undefined, random: Random) {
  for (let tries = 0; tries < SEEDS_TRIED && !game.player.replayer.isSpent; tries++) {
    const scenario: Scenario = {
      title: "",
      range: way.range,
      steps: [{ action: "start", lines: [] }],
      ends: false,
    };
    const performer = await Performer.start(game, scenario, random);
    if (!(await follow(performer, game, way, plan))) continue;
    const { taken, turn } = performer;
    const steps = taken.map(({ step }) => step);
    return {
      scenario: { ...scenario, title: titleOf(steps), steps, ends: turn.stop === "exited" },
      taken,
      refused: [],
    } as Performance;
  }
  return undefined;
}

async function follow(
  performer: Performer,
  game: Game,
  way: Way,
  plan: Plan | undefined,
): Promise<boolean> {
  for (const typed of way.answers) await performer.take({ action: "answer", typed, lines: [] });
  while (plan && performer.turn.stop === "waiting") {
    const steps = performer.taken.map(({ step }) => step);
    const step =
      playsIn(steps).length < MAX_PLAYS ? await nextStep(performer, game, plan, steps) : undefined;
    if (!step) break;
    const count = performer.taken.length;
    if (!(await performer.take(step, [step])) || performer.taken.length === count) return false;
  }
  return performer.turn.stop !== "out-of-time";
}

async function nextStep(
  performer: Performer,
  game: Game,
  plan: Plan,
  steps: Step[],
): Promise<Step | undefined> {
  const { questions } = game;
  const { turn } = performer;
  const state = await performer.state();
  const last = steps.at(-1)?.action;
  if (state === "over") return undefined;
  const isLost =
    game.kind === "guess" && state === "asking" && last !== "correct" && last !== "again";
  const isDone = last === "stop" || isLost || !wantsMore(plan, steps, state === "asking");
  const mayStop = isDone && last !== "again" && (state === "asking" || game.kind === "moves");
  const stop = mayStop ? await questions.answerFor(turn, "stop") : undefined;
  if (stop !== undefined && playsIn(steps).length > 0)
    return { action: "stop", typed: stop, lines: [] };
  if (state === "playing") {
    const isEndless = isDone && game.kind === "moves" && !(await mayEnd(game));
    return isEndless ? undefined : { action: nextPlay(plan, steps), lines: [] };
  }
  const typed = await questions.answerFor(turn, "again");
  if (typed === undefined) return undefined;
  return { action: last === "again" ? "answer" : "again", typed, lines: [] };
}

/** Whether a game of rounds ever stops asking for moves. */
async function mayEnd(game: Game & { kind: "moves" }): Promise<boolean> {
  let turn = game.first;
  for (
    let round = 0;
    round < MAX_PLAYS && (await game.questions.stateAt(turn)) === "playing";
    round++
  ) {
    turn = (await game.round(turn, 0)).turn;
  }
  return (await game.questions.stateAt(turn)) !== "playing";
}

const RANGE_GAMES = 150;
const GAMES_A_NUMBER = 10;

/** The range that the answer really draws from. One too wide to see the ends of is rounded. */
export async function rangeOf(
  game: Game & { kind: "guess" },
  way: Way,
  stated: Range | undefined,
  random: Random,
): Promise<Range> {
  const { player, hints } = game;
  const start = () => player.start(random.nextInt(MAX_SEED), way.answers);
  const secrets: number[] = [];
  for (let count = 0; count < (player.isSeeded ? RANGE_GAMES : 10); count++) {
    const secret = await game.secretAt(await start(), stated ?? { min: 0, max: 2 ** 20 });
    if (secret !== undefined) secrets.push(secret);
  }
  let [min, max] = [Math.min(...secrets), Math.max(...secrets)];
  if (stated && min >= stated.min && max <= stated.max && max - min > (stated.max - stated.min) / 2)
    return stated;
  if (max - min > 200 || !player.isSeeded)
    return { min: min < 1 || min > max / 10 ? min : 1, max: Number((1.02 * max).toPrecision(1)) };
  for (let count = 0; count < GAMES_A_NUMBER * (max - min); count++) {
    const turn = await start();
    while (hints.read(await player.try(turn, min)) === "high") min--;
    while (hints.read(await player.try(turn, max)) === "low") max++;
  }
  return { min, max };
}
