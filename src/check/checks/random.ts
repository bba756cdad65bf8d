import { MOVE_NAMES, MOVES, type Move, ROCK, stepsBetween } from "../../core/move.ts";
import { furthestFromEven } from "../../review/luck.ts";
import { Bettor } from "../bettor.ts";
import { type Deal, dealsIn, independent } from "../draws.ts";
import { type Evidence, type Finding, fail, pass, unknown, unreached } from "../evidence.ts";

/**
 * Five bettors, on four samples that `independent` could choose: chance alone makes one of them
 * this rich in at most 8 runs in 100,000.
 */
const LOG_WEALTH_NEEDED = Math.log(250_000);
/** Chance alone leaves a move out of so many draws in 3 runs in 10,000,000. */
const MIN_DRAWS = 40;
/** The chance that we allow of a right program picking one number in every game. */
const SAME_NUMBER = 1e-6;

interface Draw {
  computer: Move;
  player: Move;
  /** The round before, and the computer's move at the same point of the run before. */
  last: Draw | undefined;
  lastRun: Move | undefined;
}

interface Suspicion {
  /** What the computer's move is measured from. */
  from(draw: Draw): Move | undefined;
  /** What it did by going 0, 1 or 2 steps on from there, and what to look for. */
  deeds: string[];
  advice: string;
}

const relativeTo = (what: string) => [
  `played ${what}`,
  `played what beats ${what}`,
  `played what loses to ${what}`,
];

const SUSPICIONS: Suspicion[] = [
  {
    from: () => ROCK,
    deeds: MOVE_NAMES.map((name) => `played ${name}`),
    advice: "Each move should be equally likely.",
  },
  {
    from: ({ last }) => last?.computer,
    deeds: relativeTo("its own last move"),
    advice: "Draw a new move in each round, and seed the generator only once.",
  },
  {
    from: ({ player }) => player,
    deeds: relativeTo("your move"),
    advice: "Its move must not depend on yours.",
  },
  {
    from: ({ last }) => last?.player,
    deeds: relativeTo("your move of the round before"),
    advice: "Its move must not depend on yours.",
  },
  {
    from: ({ lastRun }) => lastRun,
    deeds: relativeTo("its move at the same point of the run before"),
    advice: "Seed the generator differently in each run.",
  },
];

export function random(evidence: Evidence): Finding {
  return evidence.game.playedWith === "moves" ? weighMoves(evidence).finding : numbers(evidence);
}

/** `isSuspect` says that a bettor is ahead, so that more draws might yet show a bias. */
export function weighMoves(evidence: Evidence): {
  finding: Finding;
  draws: number;
  isSuspect: boolean;
} {
  const deals = sampleOf(evidence);
  const draws = drawsIn(deals);
  const bets = SUSPICIONS.map((suspicion) => ({ suspicion, bettor: betOn(suspicion, draws) }));
  const richest = bets.reduce((a, b) => (b.bettor.logWealth > a.bettor.logWealth ? b : a));
  const finding =
    unseenMove(evidence) ?? verdictOn(richest.suspicion, richest.bettor, deals, draws);
  return { finding, draws: draws.length, isSuspect: richest.bettor.logWealth > 0 };
}

function sampleOf({ game, plain }: Evidence): Deal[] {
  return independent(dealsIn(plain, game.length !== "open"));
}

/** Leaving out the rounds that hide the computer's move could itself make a bias. */
function unseenMove({ plain }: Evidence): Finding | undefined {
  const turns = plain.flatMap(({ turns, end }) =>
    end === "out-of-time" ? turns.slice(0, -1) : turns,
  );
  const hidden = turns.find(
    ({ answer, said }) => answer.kind === "move" && said.computer === undefined,
  );
  return hidden && unknown("The computer's move could not be read in every round.", hidden);
}

function verdictOn(
  { deeds, advice }: Suspicion,
  bettor: Bettor,
  deals: Deal[],
  draws: Draw[],
): Finding {
  const lastTurn = deals.at(-1)?.draws.at(-1)?.turn;
  const unplayed = MOVES.find((move) => draws.every(({ computer }) => computer !== move));
  const isRich = bettor.logWealth >= LOG_WEALTH_NEEDED;
  if (!isRich && draws.length < MIN_DRAWS)
    return unreached(`A sample of ${MIN_DRAWS} separate draws`);
  if (isRich) {
    const { counts, total } = bettor;
    const steps = furthestFromEven(counts);
    const expected = `where chance gives about ${Math.round(total / 3)}`;
    return fail(
      `The computer ${deeds[steps]} in ${counts[steps]} of ${total} rounds, ${expected}. ${advice}`,
      lastTurn,
    );
  }
  if (unplayed === undefined) return pass(`No bias or pattern showed in ${draws.length} draws.`);
  return fail(
    `The computer never played ${MOVE_NAMES[unplayed]} in ${draws.length} rounds.`,
    lastTurn,
  );
}

function drawsIn(deals: Deal[]): Draw[] {
  const runs = [...new Set(deals.map(({ run }) => run))].map((run) =>
    deals.filter((deal) => deal.run === run).flatMap(({ draws }) => draws),
  );
  return runs.flatMap((dealt, run) => {
    let last: Draw | undefined;
    return dealt.map(({ value, player }, round) => {
      const lastRun = runs[run - 1]?.[round]?.value as Move | undefined;
      last = { computer: value as Move, player: player as Move, last, lastRun };
      return last;
    });
  });
}

function betOn(suspicion: Suspicion, draws: Draw[]): Bettor {
  const bettor = new Bettor();
  for (const draw of draws) {
    const from = suspicion.from(draw);
    if (from !== undefined) bettor.observe(stepsBetween(from, draw.computer));
  }
  return bettor;
}

function numbers(evidence: Evidence): Finding {
  const { min, max } = evidence.reader.wording.range;
  const found = sampleOf(evidence).flatMap(({ isFirst, draws }) => (isFirst ? draws : []));
  if (new Set(found.map(({ value }) => value)).size > 1)
    return pass("The number varied from run to run.");
  const chance = (max - min + 1) ** (1 - found.length);
  if (chance > SAME_NUMBER) return unreached("A second number");
  const same = `The number was ${found[0]?.value} in all ${found.length} runs, each begun in another second.`;
  return fail(same, found.at(-1)?.turn);
}
