import { MOVE_NAMES, MOVES, stepsBetween } from "../../core/move.ts";
import { SEED } from "../reading/english/words.ts";
import type { ReadRun, ReadTurn } from "../reading/turn.ts";
import { Bettor, settle } from "./bettor.ts";
import {
  type Evidence,
  isUnreached,
  misspoke,
  pass,
  type Ruling,
  unknown,
  unreached,
} from "./evidence.ts";
import { isRound, mayBeVerdictAlone, results, unreadRound } from "./results.ts";
import { secrets } from "./secrets.ts";
import { type Draw, drawsIn, SUSPICIONS, type Suspicion } from "./suspicions.ts";

/** Chance alone leaves a move out of so many draws in 3 runs in 10,000,000. */
const MIN_DRAWS = 40;

interface Bet {
  suspicion: Suspicion;
  bettor: Bettor;
}

export function random(evidence: Evidence): Ruling {
  const asksForSeed = evidence.opening.asides.some(({ line }) => SEED.test(line));
  if (asksForSeed) return unknown("The player gives the seed, so each game is the same.");
  if (evidence.rules.game === "numbers") return secrets(evidence);
  return unreadRound(evidence) ?? judge(drawsIn(evidence.plain), evidence);
}

function judge(draws: Draw[], evidence: Evidence): Ruling {
  const { richest, isRich, isAhead } = settle(SUSPICIONS.map((each) => betOn(each, draws)));
  const accuse = (message: string) =>
    misspoke(message, (draws.at(-1) as Draw).turn, areSurelyRead(draws, evidence));
  if (isRich) return accuse(describe(richest, draws));
  if (draws.length < MIN_DRAWS) return unreached(`A sample of ${MIN_DRAWS} draws`);
  const unplayed = MOVES.find((move) => draws.every(({ computer }) => computer !== move));
  if (unplayed !== undefined) {
    return accuse(`The computer never played ${MOVE_NAMES[unplayed]} in ${draws.length} rounds.`);
  }
  return { ...pass(`No bias or pattern showed in ${draws.length} draws.`), wantsMore: isAhead };
}

function betOn(suspicion: Suspicion, draws: Draw[]): Bet {
  const bettor = new Bettor();
  for (const draw of draws) {
    const from = suspicion.from(draw);
    if (from !== undefined) bettor.observe(stepsBetween(from, draw.computer));
  }
  return { suspicion, bettor };
}

function describe({ bettor, suspicion }: Bet, draws: Draw[]): string {
  const { deeds, when } = suspicion;
  const isHidden = draws.some(({ turn }) => turn.said.source === "inferred");
  const advice = isHidden ? "That is by the results, as its move is not shown." : suspicion.advice;
  const { oddest, counts, total } = bettor;
  const deed = `The computer played ${deeds[oddest]} in ${counts[oddest]} of ${total} rounds${when}`;
  return `${deed}, where chance gives about ${Math.round(total / 3)}. ${advice}`;
}

/** A crash may hide one move, and a verdict or a wrong result may misname it, as if by a bias. */
function areSurelyRead(draws: Draw[], evidence: Evidence): boolean {
  const isFromVerdict = ({ turn }: Draw) =>
    turn.said.source === "inferred" && mayBeVerdictAlone(turn);
  if (evidence.plain.some(losesRound) || draws.some(isFromVerdict)) return false;
  const judged = results(evidence);
  const isNamed = draws.every(({ turn }) => turn.said.source === "named");
  return judged.status === "pass" || (isUnreached(judged) && isNamed);
}

function losesRound(run: ReadRun): boolean {
  const last = run.at(-1) as ReadTurn;
  return last.answer.kind === "move" && !isRound(last) && last.stop !== "out-of-time";
}
