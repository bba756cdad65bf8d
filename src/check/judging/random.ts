import {
  compareOutcome,
  MOVE_NAMES,
  MOVES,
  type Move,
  ROCK,
  stepsBetween,
} from "../../core/move.ts";
import type { ReadRun, Turn } from "../reading/turn.ts";
import { Bettor, settle } from "./bettor.ts";
import {
  type Evidence,
  fail,
  misspoke,
  pass,
  type Ruling,
  unknown,
  unreached,
} from "./evidence.ts";
import { results, roundsIn } from "./results.ts";
import { secrets } from "./secrets.ts";

/** Chance alone leaves a move out of so many draws in 3 runs in 10,000,000. */
const MIN_DRAWS = 40;

interface Draw {
  turn: Turn;
  computer: Move;
  player: Move;
  /** Its place in its game, from 1, and the player's lead in its run. */
  round: number;
  lead: number;
  /** The round before, and the computer's move at the same point of the run before. */
  last: Draw | undefined;
  lastRun: Move | undefined;
}

interface Suspicion {
  /** What the computer's move is measured from, in the rounds that count. */
  from(draw: Draw): Move | undefined;
  /** What it did by going 0, 1 or 2 steps on from there, when, and what to look for. */
  deeds: readonly string[];
  when?: string;
  advice: string;
}

const relativeTo = (what: string) => [what, `what beats ${what}`, `what loses to ${what}`];
const BIASED: Suspicion = {
  from: () => ROCK,
  deeds: MOVE_NAMES,
  advice: "Each move should be equally likely.",
};
const PEEKS: Suspicion = {
  from: ({ player }) => player,
  deeds: relativeTo("your move"),
  advice: "Its move must not depend on yours.",
};

const OCCASIONS: [when: string, holds: (draw: Draw) => boolean][] = [
  ["when you were ahead", ({ lead }) => lead > 0],
  ["when you were behind", ({ lead }) => lead < 0],
  ["when you were far ahead", ({ lead }) => lead > 1],
  ...[1, 2, 3, 4, 5].map((n): [string, (draw: Draw) => boolean] => [
    `in round ${n}`,
    ({ round }) => round === n,
  ]),
  ["after round 10", ({ round }) => round > 10],
];

const SUSPICIONS: Suspicion[] = [
  BIASED,
  PEEKS,
  {
    from: ({ last }) => last?.computer,
    deeds: relativeTo("its own last move"),
    advice: "Draw a new move in each round, and seed the generator only once.",
  },
  {
    ...PEEKS,
    from: ({ last }) => last?.player,
    deeds: relativeTo("your move of the round before"),
  },
  {
    from: ({ lastRun }) => lastRun,
    deeds: relativeTo("its move at the same point of the run before"),
    advice: "Seed the generator differently in each run.",
  },
  ...OCCASIONS.flatMap(([when, holds]) =>
    [BIASED, PEEKS].map(({ from, deeds }) => ({
      from: (draw: Draw) => (holds(draw) ? from(draw) : undefined),
      deeds,
      when,
      advice: "Its move must not depend on the score or the round.",
    })),
  ),
];

export function random(evidence: Evidence): Ruling {
  if (evidence.rules.game === "numbers") return secrets(evidence);
  const rounds = roundsIn(evidence);
  // Leaving out the rounds that hide the computer's move could itself make a bias.
  const hidden = rounds.find(({ computer }) => computer === undefined);
  if (hidden) return unknown("The computer's move could not be read in every round.", hidden.turn);
  const draws = drawsIn(evidence.plain);
  const { richest, isRich, isAhead } = settle(
    SUSPICIONS.map((suspicion) => betOn(suspicion, draws)),
  );
  const unplayed = MOVES.find((move) => draws.every(({ computer }) => computer !== move));
  if (!isRich && draws.length < MIN_DRAWS) return unreached(`A sample of ${MIN_DRAWS} draws`);
  if (!isRich && unplayed === undefined) {
    return { ...pass(`No bias or pattern showed in ${draws.length} draws.`), wantsMore: isAhead };
  }
  const lastTurn = draws.at(-1)?.turn as Turn;
  const isCut = evidence.plain.some(
    (run) =>
      run.at(-1)?.answer.kind === "move" &&
      !rounds.some(({ turn }) => turn === run.at(-1)) &&
      run.at(-1)?.stop !== "out-of-time",
  );
  const isNamed = rounds.every(({ turn }) => turn.said.source === "named");
  const isInferred = rounds.some(({ turn }) => turn.said.source === "inferred");
  const isSure =
    !isCut &&
    (isNamed ||
      (isInferred ? results(evidence).status === "pass" : results(evidence).status !== "fail"));
  if (!isRich)
    return misspoke(
      `The computer never played ${MOVE_NAMES[unplayed as Move]} in ${draws.length} rounds.`,
      lastTurn,
      isSure,
    );
  const {
    bettor,
    suspicion: { deeds, when, advice },
  } = richest;
  const share = [`in ${bettor.counts[bettor.oddest]} of ${bettor.total} rounds`, when]
    .filter(Boolean)
    .join(" ");
  const message = `The computer played ${deeds[bettor.oddest]} ${share}, where chance gives about ${Math.round(bettor.total / 3)}. ${advice}`;
  return isSure ? fail(message, lastTurn) : misspoke(message, lastTurn, false);
}

function drawsIn(runs: ReadRun[]): Draw[] {
  let before: Draw[] = [];
  return runs.flatMap((run) => {
    const draws: Draw[] = [];
    for (const { turn, player, computer = ROCK } of roundsIn({ plain: [run] })) {
      const last = draws.at(-1);
      const lead = last ? last.lead + compareOutcome(last.computer, last.player) : 0;
      // A "yes" after several rounds begins a new game.
      const isNewGame =
        turn.previous?.answer.kind === "yes" && last?.turn.previous?.answer.kind === "move";
      const lastRun = before[draws.length]?.computer;
      draws.push({
        turn,
        computer,
        player,
        round: last && !isNewGame ? last.round + 1 : 1,
        lead: isNewGame ? 0 : lead,
        last,
        lastRun,
      });
    }
    before = draws;
    return draws;
  });
}

function betOn(suspicion: Suspicion, draws: Draw[]) {
  const bettor = new Bettor();
  for (const draw of draws) {
    const from = suspicion.from(draw);
    if (from !== undefined) bettor.observe(stepsBetween(from, draw.computer));
  }
  return { suspicion, bettor };
}
