// From turns to facts. A line is read beside all the others that the program printed: what it says
// in every round is no result, and one way of telling the computer's move must serve them all.

import { compareOutcome, LOSS, MOVES, type Move, TIE, WIN } from "../../core/move.ts";
import type { Clue } from "./english/guesses.ts";
import type { Clause, Line } from "./lexicon.ts";
import {
  groupBy,
  isHeeded,
  isWhole,
  type ReadRun,
  type ReadTurn,
  type Run,
  type Said,
  type Turn,
} from "./turn.ts";
import { learnWays, type Shown } from "./ways.ts";

/** Reads plain runs, and any others in the way that those are read. */
export function readRuns(plain: Run[], others: Run[] = []): [ReadRun[], ReadRun[]] {
  const played = plain.flat().filter((turn) => isPlay(turn) && isWhole(turn));
  const stock = stockIn(played);
  const [read, rest] = [plain, others].map((runs) => runs.map((run) => readRun(run, stock))) as [
    ReadRun[],
    ReadRun[],
  ];
  const [sample, all] = [read.flat(), [...read, ...rest].flat()];
  const rounds = sample.filter((turn) => turn.answer.kind === "move" && isWhole(turn));
  if (rounds.every(({ said }) => said.claims.length === 0)) for (const turn of all) readScore(turn);
  tellComputer(rounds, all);
  nameLastOutcome(rounds, all);
  for (const turn of all)
    if (turn.said.source === "inferred") turn.said.computer ??= inferred(turn);
  excuseNeutralLines(sample.filter(isPlay), all);
  confirmPrompts(all);
  return [read, rest];
}

function isPlay({ answer }: Turn): boolean {
  return answer.kind === "move" || answer.kind === "guess";
}

/** The clauses that come whatever is played, such as a taunt or the menu. */
function stockIn(played: Turn[]): Set<string> {
  const shapes = (turn: Turn) => new Set(clausesOf(turn.lines).map(({ shape }) => shape));
  const [stock = new Set<string>(), ...rest] = played.map(shapes);
  for (const others of rest) for (const shape of stock) if (!others.has(shape)) stock.delete(shape);
  const hasOtherResult = played.some(({ lines }) =>
    clausesOf(lines).some(
      ({ shape, claim, clue, victor }) =>
        !stock.has(shape) && (claim ?? clue ?? victor) !== undefined,
    ),
  );
  if (hasOtherResult) return stock;
  // A program that always gives the same result has still given one.
  for (const { shape, claim, clue } of clausesOf(played[0]?.lines ?? [])) {
    if (claim?.isSure || clue) stock.delete(shape);
  }
  return stock;
}

function clausesOf(lines: Line[]): Clause[] {
  return lines.flatMap(({ clauses }) => clauses);
}

function readRun(run: Run, stock: Set<string>): ReadRun {
  const opening = run[0]?.lines ?? [];
  const showsEarly = shownBy(opening, "computer") !== undefined;
  return run.map((turn) => {
    const lines = turn.answer.kind === "start" ? [] : withoutPrompt(turn, opening);
    const said = saidIn(turn, lines, stock);
    // A program that gives its move away before asking has named the next round's in this reply.
    if (showsEarly && isPlay(turn))
      said.computer = shownBy(turn.previous?.lines.slice(-opening.length) ?? [], "computer");
    return { ...turn, said };
  });
}

/** Less the lines that end the opening too, which only ask for the next answer. */
function withoutPrompt({ lines, stop }: Turn, opening: Line[]): Line[] {
  let shared = 0;
  const isShared = (back: number) =>
    lines.at(back) && lines.at(back)?.shape === opening.at(back)?.shape;
  while (stop === "waiting" && isShared(-shared - 1)) shared++;
  return lines.slice(0, lines.length - shared);
}

function saidIn(turn: Turn, lines: Line[], stock: Set<string>): Said {
  const clauses = clausesOf(lines).filter(({ shape }) => !stock.has(shape));
  const typed = turn.answer.kind === "move" ? turn.answer.move : undefined;
  const claims = claimsIn(clauses, typed);
  const named = shownBy(lines, "computer");
  const isUnread = (line: Line) =>
    line.clauses.every(({ claim, clue, isComplaint }) => !(claim ?? clue) && !isComplaint) &&
    line.clauses.some(({ shape }) => !stock.has(shape));
  return {
    claims,
    player: shownBy(lines, "player"),
    computer: named ?? leftOver(clauses, typed, claims[0]?.outcome === TIE),
    source: named === undefined ? "shown" : "named",
    clue: turn.answer.kind === "move" ? undefined : clueIn(clauses),
    secret: clauses.findLast(({ secret }) => secret !== undefined)?.secret,
    complains: clauses.some(({ isComplaint }) => isComplaint),
    unread: lines.find(isUnread)?.text,
    next: turn.stop === "exited" ? "end" : undefined,
  };
}

/** "Paper beats rock" and a bare "win" count only where nothing surer stands before them. */
function claimsIn(clauses: Clause[], typed: Move | undefined): Said["claims"] {
  const claims = clauses.flatMap(({ claim, shape }) => (claim ? { ...claim, shape } : []));
  const victor = clauses.find((clause) => clause.victor !== undefined);
  if (claims.some(({ isSure }) => isSure) || !victor || typed === undefined) return claims;
  return [{ outcome: victor.victor === typed ? WIN : LOSS, isSure: true, shape: victor.shape }];
}

/** A way to go outweighs "almost correct". Two ways are no clue at all. */
function clueIn(clauses: Clause[]): Clue | undefined {
  const clues = clauses.flatMap(({ clue }) => clue ?? []);
  const ways = clues.filter(({ hint }) => hint === "higher" || hint === "lower");
  const surest = ways.some(({ isSure }) => isSure) ? ways.filter(({ isSure }) => isSure) : ways;
  if (new Set(surest.map(({ hint }) => hint)).size > 1) return undefined;
  const correct = clues.find(({ hint }) => hint === "correct");
  return surest.find(({ isSure }) => isSure) ?? correct ?? surest[0] ?? clues[0];
}

/** The move that a side is said to have played. */
function shownBy(lines: Line[], side: "player" | "computer"): Move | undefined {
  const [only, another] = new Set(clausesOf(lines).flatMap((clause) => clause[side] ?? []));
  return another === undefined ? only : undefined;
}

/** The one move that is named besides the player's. */
function leftOver(clauses: Clause[], typed: Move | undefined, isTie: boolean): Move | undefined {
  if (typed === undefined) return undefined;
  const [other, another] = new Set(
    clauses.flatMap(({ moves }) => moves).filter((move) => move !== typed),
  );
  if (other !== undefined) return another === undefined ? other : undefined;
  return isTie || clauses.some(({ moves }) => moves.length > 1) ? typed : undefined;
}

/** Where words do not give the computer's move in every round, the structure may. */
function tellComputer(rounds: ReadTurn[], all: ReadTurn[]): void {
  const heard = rounds.filter(({ said }) => !said.complains || said.claims.length > 0);
  if (heard.every(({ said }) => said.computer !== undefined)) return;
  const shown = ({ answer, said, lines }: ReadTurn): Shown => ({
    player: answer.kind === "move" ? answer.move : 0,
    outcome: said.claims[0]?.outcome,
    lines: lines.map(({ text }) => text),
  });
  const tell = learnWays(heard.map(shown));
  for (const turn of all.filter(({ answer }) => answer.kind === "move")) {
    if (tell) Object.assign(turn.said, { computer: tell(shown(turn)), source: "shown" });
    else if (turn.said.computer === undefined) turn.said.source = "inferred";
  }
}

function inferred({ answer, said }: ReadTurn): Move | undefined {
  if (answer.kind !== "move") return undefined;
  return MOVES.find((move) => compareOutcome(move, answer.move) === said.claims[0]?.outcome);
}

/** A program that announces no result may show it by whose score went up. */
function readScore(turn: ReadTurn): void {
  const score = (from: Turn | undefined, label: string): number | undefined =>
    from?.lines.flatMap(({ figures }) => figures).find((figure) => figure.label === label)?.value;
  const before = (from: Turn | undefined, label: string): number =>
    from ? (score(from, label) ?? before(from.previous, label)) : 0;
  if (turn.answer.kind !== "move") return;
  const [won, lost] = ["wins", "losses"].map((label) => {
    const now = score(turn, label);
    return now === undefined ? Number.NaN : now - before(turn.previous, label);
  }) as [number, number];
  const outcome = ([WIN, LOSS, TIE] as const).find(
    (each) => won - lost === each && won >= 0 && lost >= 0,
  );
  if (outcome !== undefined) turn.said.claims = [{ outcome, isSure: false, shape: "score" }];
}

/** Where two results are read, a line that comes with just the third pairs of moves is the third. */
function nameLastOutcome(rounds: ReadTurn[], all: ReadTurn[]): void {
  const truthOf = ({ answer, said }: ReadTurn) =>
    answer.kind === "move" && said.computer !== undefined
      ? compareOutcome(said.computer, answer.move)
      : undefined;
  const byTruth = groupBy(rounds, truthOf);
  const unread = [...byTruth].filter(
    ([truth, turns]) => !turns.some(({ said }) => said.claims[0]?.outcome === truth),
  );
  const [[outcome, turns] = [], another] = unread;
  if (outcome === undefined || !turns || another || byTruth.size !== 3) return;
  if (turns.some(({ said }) => said.claims[0]?.isSure)) return;
  const has = (shape: string) => (turn: ReadTurn) =>
    turn.lines.some((line) => line.shape === shape);
  const own = turns[0]?.lines.find(
    ({ shape }) =>
      /\p{L}/u.test(shape) &&
      turns.every(has(shape)) &&
      rounds.filter(has(shape)).length === turns.length,
  );
  if (!own) return;
  for (const { said } of all.filter(has(own.shape))) {
    said.claims = [
      { outcome, isSure: false, shape: own.shape },
      ...said.claims.filter(({ isSure }) => isSure),
    ];
  }
}

/** A line that comes with different results says nothing of which, so it is not unread. */
function excuseNeutralLines(played: ReadTurn[], all: ReadTurn[]): void {
  const results = new Map<string, Set<unknown>>();
  for (const { lines, said } of played) {
    const result = said.claims[0]?.outcome ?? said.clue?.hint;
    if (result === undefined) continue;
    for (const { shape } of lines)
      results.set(shape, (results.get(shape) ?? new Set()).add(result));
  }
  for (const { lines, said } of all) {
    const isUnread = ({ shape, exact, clauses }: Line) =>
      (results.get(shape)?.size ?? 0) < 2 &&
      !exact.some(({ text }) => !text.includes("{any}")) &&
      !clauses.some(({ claim, clue, isComplaint }) => claim || clue || isComplaint);
    said.unread &&= lines.find(isUnread)?.text;
  }
}

/** A prompt that is only taken for a move's is beyond doubt once a move was heeded at it. */
function confirmPrompts(all: ReadTurn[]): void {
  const heeded = new Set(all.filter(isHeeded).map(({ previous }) => previous?.prompt?.id));
  for (const { prompt, said } of all) {
    if (prompt?.kind === "again" || (prompt?.kind === "move" && heeded.has(prompt.id)))
      said.next = prompt.kind;
  }
}

/** What one turn seems to say, by itself. It is good enough to choose the next answer by. */
export function glance(turn: Turn): Pick<Said, "claims" | "clue"> {
  const clauses = clausesOf(turn.lines);
  const typed = turn.answer.kind === "move" ? turn.answer.move : undefined;
  return { claims: claimsIn(clauses, typed), clue: clueIn(clauses) };
}
