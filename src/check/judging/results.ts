import { groupBy } from "../../core/groups.ts";
import { compareOutcome, MOVE_NAMES, type Move } from "../../core/move.ts";
import { OUTCOME_NAMES } from "../assignment/assignment.ts";
import { MISLEADING } from "../reading/english/words.ts";
import { clausesOf } from "../reading/said.ts";
import { isWhole, type ReadRun, type ReadTurn, type Said } from "../reading/turn.ts";
import { coverage } from "./coverage.ts";
import {
  type Evidence,
  fail,
  misspoke,
  OUTCOME_WORDS,
  omitted,
  pass,
  quote,
  type Ruling,
  unknown,
  worst,
} from "./evidence.ts";
import { hints } from "./hints.ts";

/** A round, with both moves read. */
export interface ReadRound {
  turn: ReadTurn;
  player: Move;
  computer: Move;
}

/** Whether an accusation may rest on a claim. */
type Trust = (claim: Said["claims"][number]) => boolean;

/** So many replies that all say one thing are not saying it by chance. */
const STEADY = 8;

export function results(evidence: Evidence): Ruling {
  if (evidence.rules.game === "numbers") return hints(evidence);
  const unread = unreadRound(evidence);
  if (unread) return unread;
  const rounds = evidence.plain.flatMap(roundsIn);
  if (isResultless(rounds, evidence)) return echoFault(rounds) ?? pass("Both moves were shown.");
  const trust = trustIn(rounds);
  const pairs = [...groupBy(rounds, pairOf).values()];
  const fault = worst([echoFault(rounds), ...pairs.map((pair) => pairFault(pair, trust))]);
  if (fault?.status === "fail") return doubtAbout(rounds, evidence) ?? fault;
  return fault ?? coverage(rounds, evidence);
}

/** A reading must explain every reply. To leave some out could itself make a fault or a bias. */
export function unreadRound({ plain, opening }: Evidence): Ruling | undefined {
  const firstRound = opening.screen + (plain[0]?.[1]?.screen ?? "");
  const [, doubt] = MISLEADING.find(([pattern]) => pattern.test(firstRound)) ?? [];
  if (doubt) return unknown(doubt);
  const isUntold = (turn: ReadTurn) => isRound(turn) && turn.said.computer === undefined;
  const untold = plain.flat().find(isUntold);
  return untold && unknown("Neither the result nor the computer's move could be read.", untold);
}

/** One that was cut short counts only if it got as far as its result. */
export function isRound(turn: ReadTurn): boolean {
  const hasResult = turn.said.claims.length > 0 && turn.said.computer !== undefined;
  return turn.answer.kind === "move" && (isWhole(turn) || hasResult);
}

export function roundsIn(run: ReadRun): ReadRound[] {
  return run.filter(isRound).flatMap((turn) => {
    const { answer, said } = turn;
    if (answer.kind !== "move" || said.computer === undefined) return [];
    return { turn, player: answer.move, computer: said.computer };
  });
}

/** A first step may only show the moves. */
function isResultless(rounds: ReadRound[], { assignment }: Evidence): boolean {
  const asksNone = assignment && !Object.values(OUTCOME_NAMES).some((name) => assignment.has(name));
  return (
    Boolean(asksNone && rounds[0]) && rounds.every(({ turn }) => turn.said.claims.length === 0)
  );
}

function pairOf({ turn, computer }: ReadRound): string {
  return `${turn.answer.text} ${computer}`;
}

/** A claim that our English is unsure of is borne out if it is right for more pairs than not. */
function trustIn(rounds: ReadRound[]): Trust {
  const claims = rounds.flatMap((round) => round.turn.said.claims.map((c) => ({ ...c, round })));
  const borneOut = new Set<string>();
  for (const [shape, uses] of groupBy(claims, (claim) => claim.shape)) {
    const onePerPair = [...new Map(uses.map((use) => [pairOf(use.round), use])).values()];
    const right = onePerPair.filter(
      ({ outcome, round }) => outcome === compareOutcome(round.computer, round.player),
    );
    if (right.length > onePerPair.length / 2) borneOut.add(shape);
  }
  return ({ shape, isSure }) => isSure || borneOut.has(shape);
}

function echoFault(rounds: ReadRound[]): Ruling | undefined {
  // Where the move that was typed is named too, the other may be the computer's under a poor label.
  const wrong = rounds.find(
    ({ turn, player }) =>
      (turn.said.player ?? player) !== player &&
      !clausesOf(turn.lines).some(({ moves }) => moves.length === 2 && moves[0] === player),
  );
  if (!wrong) return undefined;
  const [typed, said] = [MOVE_NAMES[wrong.player], MOVE_NAMES[wrong.turn.said.player as Move]];
  return fail(`You played ${typed}, but the program said that you played ${said}.`, wrong.turn);
}

/** `pair` is all the rounds of one key against one move. */
function pairFault(pair: ReadRound[], trust: Trust): Ruling | undefined {
  const [{ turn: first, player, computer }] = pair as [ReadRound];
  const truth = compareOutcome(computer, player);
  const turns = pair.map(({ turn }) => turn);
  const moves = `You played ${MOVE_NAMES[player]} and the computer played ${MOVE_NAMES[computer]}`;
  const wrongly = ({ outcome }: Said["claims"][number]) =>
    `${moves}, but the program said that ${OUTCOME_WORDS[outcome]}.`;

  const steady = steadyClaims(turns).find(({ outcome }) => outcome !== truth);
  if (steady) return fail(wrongly(steady), first);

  const astray = turns.filter((turn) => !claims(turn, truth));
  const turn = astray.find((each) => !mayBeVerdict(each)) ?? astray[0];
  const isAlways = astray.length === turns.length;
  if (!turn || (!isAlways && astray.every(mayBeVerdictAlone))) return undefined;
  const claim = turn.said.claims.find(trust) ?? turn.said.claims[0];
  if (!claim) {
    const message = `${moves}, but the program did not say who won.`;
    return isAlways ? omitted(message, turn) : misspoke(message, turn, false);
  }
  const isSure = trust(claim) && !mayBeVerdict(turn) && (isAlways || turn.said.source === "named");
  return misspoke(wrongly(claim), turn, isSure);
}

function claims({ said }: ReadTurn, outcome: number): boolean {
  return said.claims.some((claim) => claim.outcome === outcome);
}

/** Those made in every one of these rounds, a first round too. Others may be about the game. */
function steadyClaims(turns: ReadTurn[]): Said["claims"] {
  const hasFirstRound = turns.some(({ previous }) => previous?.answer.kind === "start");
  if (turns.length < STEADY || !hasFirstRound) return [];
  const sure = turns[0]?.said.claims.filter(({ isSure }) => isSure) ?? [];
  return sure.filter(({ outcome }) => turns.every((turn) => claims(turn, outcome)));
}

/** It ends a game of several rounds, so a claim in it may be about the game. */
function mayBeVerdict({ previous, said }: ReadTurn): boolean {
  return previous?.answer.kind === "move" && said.next !== "move";
}

export function mayBeVerdictAlone(turn: ReadTurn): boolean {
  return mayBeVerdict(turn) && turn.said.claims.length < 2;
}

/** Why a fault may be ours: we read no result at all, or typed a key that it does not have. */
function doubtAbout(rounds: ReadRound[], { isStated }: Evidence): Ruling | undefined {
  if (rounds.every(({ turn }) => turn.said.claims.length === 0)) {
    return unknown("No round's result could be read.", rounds[0]?.turn);
  }
  const byKey = [...groupBy(rounds, ({ turn }) => turn.answer.text).values()];
  const refused = byKey.filter((replies) => mayBeRefused(replies, isStated));
  const turn = refused[0]?.[0]?.turn;
  if (!turn) return undefined;
  if (isStated && refused.length < byKey.length && !turn.said.complains) return undefined;
  return unknown(
    `It is not clear that the program takes the key ${quote(turn.answer.text)}.`,
    turn,
  );
}

/** A program may give one result to any key that it does not know, or take it for another move. */
function mayBeRefused(replies: ReadRound[], isStated: boolean): boolean {
  // It may also repeat any word.
  const isUnderstood = ({ turn, player }: ReadRound) =>
    turn.said.player === player && !/\p{L}{3}/u.test(turn.answer.text);
  const outcomes = new Set(replies.map(({ turn }) => turn.said.claims[0]?.outcome));
  const astray = replies.filter(
    ({ turn, player, computer }) => !claims(turn, compareOutcome(computer, player)),
  );
  const isAnotherMove = !isStated && new Set(astray.map(({ computer }) => computer)).size === 3;
  return (outcomes.size === 1 || isAnotherMove) && !replies.some(isUnderstood);
}
