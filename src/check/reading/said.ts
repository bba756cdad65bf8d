// What one reply says, read by itself.

import { LOSS, type Move, TIE, WIN } from "../../core/move.ts";
import type { Clue } from "./english/guesses.ts";
import type { Clause, Line } from "./lexicon.ts";
import { moveTyped, type Said, type Turn } from "./turn.ts";

/** `stock` has the shapes of the clauses that say nothing, since they come whatever is played. */
export function saidIn(turn: Turn, lines: Line[], stock: Set<string>): Said {
  const clauses = clausesOf(lines).filter(({ shape }) => !stock.has(shape));
  const typed = moveTyped(turn);
  const claims = claimsIn(clauses, typed);
  const named = moveNamedFor("computer", lines);
  return {
    claims,
    player: moveNamedFor("player", lines),
    computer: named ?? otherMove(clauses, typed, claims[0]?.outcome === TIE),
    source: named === undefined ? "shown" : "named",
    clue: typed === undefined ? clueIn(clauses) : undefined,
    secret: clauses.findLast(({ secret }) => secret !== undefined)?.secret,
    complains: clauses.some(({ isComplaint }) => isComplaint),
    unread: undefined,
    next: turn.stop === "exited" ? "end" : undefined,
  };
}

/** A first reading, which is good enough to choose the next answer by. */
export function glance(turn: Turn): Pick<Said, "claims" | "clue"> {
  const clauses = clausesOf(turn.lines);
  return { claims: claimsIn(clauses, moveTyped(turn)), clue: clueIn(clauses) };
}

export function clausesOf(lines: Line[]): Clause[] {
  return lines.flatMap(({ clauses }) => clauses);
}

export function moveNamedFor(side: "player" | "computer", lines: Line[]): Move | undefined {
  return onlyOne(clausesOf(lines).flatMap((clause) => clause[side] ?? []));
}

/** Facts that disagree say nothing. */
export function onlyOne<Fact>(facts: Fact[]): Fact | undefined {
  return facts.every((fact) => fact === facts[0]) ? facts[0] : undefined;
}

/** "Paper beats rock" counts only where nothing surer is said. */
function claimsIn(clauses: Clause[], typed: Move | undefined): Said["claims"] {
  const claims = clauses.flatMap(({ claim, shape }) => (claim ? { ...claim, shape } : []));
  const beating = clauses.find(({ victor }) => victor !== undefined);
  if (!beating || typed === undefined || claims.some(({ isSure }) => isSure)) return claims;
  const outcome = beating.victor === typed ? WIN : LOSS;
  return [{ outcome, isSure: true, shape: beating.shape }];
}

/** A sure way to go outweighs "almost correct". Two ways are no clue at all. */
function clueIn(clauses: Clause[]): Clue | undefined {
  const clues = clauses.flatMap(({ clue }) => clue ?? []);
  const ways = clues.filter(({ hint }) => hint === "higher" || hint === "lower");
  const sureWays = ways.filter(({ isSure }) => isSure);
  const [way, ...others] = sureWays.length > 0 ? sureWays : ways;
  if (others.some(({ hint }) => hint !== way?.hint)) return undefined;
  return sureWays[0] ?? clues.find(({ hint }) => hint === "correct") ?? way ?? clues[0];
}

/** The one move that is named besides the player's. */
function otherMove(clauses: Clause[], typed: Move | undefined, isTie: boolean): Move | undefined {
  if (typed === undefined) return undefined;
  const others = clauses.flatMap(({ moves }) => moves).filter((move) => move !== typed);
  if (others.length > 0) return onlyOne(others);
  const isNamedTwice = clauses.some(({ moves }) => moves.length > 1);
  return isTie || isNamedTwice ? typed : undefined;
}
