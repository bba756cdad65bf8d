import { compareOutcome, LOSS, MOVE_NAMES, MOVES, type Move, TIE, WIN } from "../../core/move.ts";
import { groupBy, isWhole, type ReadTurn } from "../reading/turn.ts";
import {
  type Evidence,
  fail,
  misspoke,
  omitted,
  pass,
  quote,
  type Ruling,
  unknown,
  unreached,
  worst,
} from "./evidence.ts";
import { hints } from "./hints.ts";

export const OUTCOME_WORDS = {
  [WIN]: "you won",
  [LOSS]: "the computer won",
  [TIE]: "it was a tie",
};

export interface Played {
  turn: ReadTurn;
  player: Move;
  computer: Move | undefined;
}

/** Whether an accusation may rest on a claim with this shape. */
type Trust = (claim: ReadTurn["said"]["claims"][number]) => boolean;

/** So many replies that all say one thing are not saying it by chance. */
const STEADY = 8;

export function results(evidence: Evidence): Ruling {
  if (evidence.rules.game === "numbers") return hints(evidence);
  const rounds = roundsIn(evidence);
  const trust = trustIn(rounds);
  const pairs = [
    ...groupBy(rounds, ({ turn, computer }) => `${turn.answer.text} ${computer}`).values(),
  ];
  const fault = worst([echoFault(rounds), ...pairs.map((pair) => pairFault(pair, trust))]);
  const doubt = fault?.status === "fail" ? doubtAbout(rounds, evidence) : undefined;
  if (fault) return doubt ?? fault;

  const isHidden = rounds.some(({ turn }) => turn.said.source === "inferred");
  const seen = new Set(rounds.map(({ player, computer }) => `${player} ${computer}`));
  for (const player of MOVES) {
    const computer = MOVES.find((move) => !seen.has(`${player} ${move}`));
    if (computer === undefined) continue;
    const outcome = OUTCOME_WORDS[compareOutcome(computer, player)];
    const against = isHidden
      ? `where ${outcome}`
      : `against the computer's ${MOVE_NAMES[computer]}`;
    return unreached(`Your ${MOVE_NAMES[player]}, ${against},`);
  }
  if (!isHidden) return pass("All nine pairs of moves were shown and judged rightly.");
  if (evidence.assignment?.shows("computer")) {
    const hiding = rounds.find(({ turn }) => turn.said.source === "inferred");
    return unknown("The computer's move could not be read in every round.", hiding?.turn);
  }
  return pass(
    "The computer's move is not always shown, but each of yours could win, lose and tie.",
  );
}

/** A round that was cut short counts only if it got as far as its result. */
export function roundsIn({ plain }: Pick<Evidence, "plain">): Played[] {
  return plain.flat().flatMap((turn) => {
    const { answer, said } = turn;
    const isRound =
      answer.kind === "move" &&
      (isWhole(turn) || (said.claims.length > 0 && said.computer !== undefined));
    return isRound ? { turn, player: answer.move, computer: said.computer } : [];
  });
}

/** A claim that our English is unsure of is borne out if it is right for more pairs than not. */
function trustIn(rounds: Played[]): Trust {
  const pairs = new Map<string, Map<string, boolean>>();
  for (const { turn, player, computer } of rounds) {
    for (const { shape, outcome } of computer === undefined ? [] : turn.said.claims) {
      const isRight = outcome === compareOutcome(computer as Move, player);
      pairs.set(shape, (pairs.get(shape) ?? new Map()).set(`${player} ${computer}`, isRight));
    }
  }
  return ({ shape, isSure }) => {
    const verdicts = [...(pairs.get(shape)?.values() ?? [])];
    return isSure || 2 * verdicts.filter(Boolean).length > verdicts.length;
  };
}

function echoFault(rounds: Played[]): Ruling | undefined {
  const wrong = rounds.find(({ turn, player }) => (turn.said.player ?? player) !== player);
  if (!wrong) return undefined;
  const { turn, player } = wrong;
  const said = MOVE_NAMES[turn.said.player as Move];
  return fail(
    `You played ${MOVE_NAMES[player]}, but the program said that you played ${said}.`,
    turn,
  );
}

/** `pair` is all the rounds of one key against one move. */
function pairFault(pair: Played[], trust: Trust): Ruling | undefined {
  const [{ turn: first, player, computer }] = pair as [Played];
  if (computer === undefined) {
    return unknown("The result and the computer's move could not be read in every round.", first);
  }
  const both = `You played ${MOVE_NAMES[player]} and the computer played ${MOVE_NAMES[computer]}`;
  const truth = compareOutcome(computer, player);
  const turns = pair.map(({ turn }) => turn);
  const claimed = (turn: ReadTurn) => turn.said.claims.map(({ outcome }) => outcome);
  // One that is only there at times may be a verdict on the game.
  const steady = first.said.claims.find(
    ({ outcome, isSure }) =>
      outcome !== truth && isSure && turns.every((turn) => claimed(turn).includes(outcome)),
  );
  if (steady && turns.length >= STEADY && turns.some(({ previous }) => !previous?.previous)) {
    return fail(`${both}, but the program said that ${OUTCOME_WORDS[steady.outcome]}.`, first);
  }
  const astray = turns.filter((turn) => !claimed(turn).includes(truth));
  const isAlways = astray.length === turns.length;
  const turn = astray.find((each) => !mayBeVerdict(each)) ?? astray[0];
  if (!turn) return undefined;
  const claim = turn.said.claims.find(trust) ?? turn.said.claims[0];
  if (!claim) {
    const message = `${both}, but the program did not say who won.`;
    return isAlways ? omitted(message, turn) : misspoke(message, turn, false);
  }
  const isSure = trust(claim) && !mayBeVerdict(turn) && (isAlways || turn.said.source === "named");
  return misspoke(
    `${both}, but the program said that ${OUTCOME_WORDS[claim.outcome]}.`,
    turn,
    isSure,
  );
}

/** At the end of a game of several rounds, a program may give the verdict alone. */
function mayBeVerdict({ previous, said }: ReadTurn): boolean {
  return previous?.answer.kind === "move" && said.next !== "move";
}

/** Why a fault may lie in our reading, which must explain every reply. */
function doubtAbout(rounds: Played[], { isStated }: Evidence): Ruling | undefined {
  const untold = rounds.find(({ computer }) => computer === undefined);
  if (untold) return unknown("The computer's move could not be read in every round.", untold.turn);
  if (rounds.every(({ turn }) => turn.said.claims.length === 0)) {
    return unknown("No round's result could be read.", rounds[0]?.turn);
  }
  const byKey = [...groupBy(rounds, ({ turn }) => turn.answer.text).values()];
  // A program may give every key that it does not know one result.
  const refused = byKey.filter((replies) => {
    const isEchoed = replies.some(
      ({ turn, player }) => turn.said.player === player && !/\p{L}{3}/u.test(turn.answer.text),
    );
    return !isEchoed && groupBy(replies, ({ turn }) => turn.said.claims[0]?.outcome).size === 1;
  });
  const [[{ turn } = { turn: undefined }] = []] = refused;
  if (!turn || (isStated && refused.length < byKey.length && !turn.said.complains))
    return undefined;
  return unknown(
    `It is not clear that the program takes the key ${quote(turn.answer.text)}.`,
    turn,
  );
}
