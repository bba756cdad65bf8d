import { plural } from "../../core/text.ts";
import { isOpenEnded, type MoveRules, type Next, type Rules } from "../assignment/rules.ts";
import { carriedOver } from "./counts.ts";
import { type Evidence, fail, pass, type Ruling, unreached } from "./evidence.ts";
import { BELIEFS, type Followed, follow } from "./follow.ts";

type Path = [name: string, isTaken: (followed: Followed) => boolean];

/** A longer game is seldom decided early. */
const SHORT_GAME = 7;

export function flow({ assignment, plain, rules, opening }: Evidence): Ruling {
  if (assignment?.asksForNumber && opening.asides.length === 0) {
    return fail("The program should have asked for a number before the game.", opening);
  }
  const [byResult = [], byMoves = []] = BELIEFS.map((belief) =>
    plain.flatMap((run) => follow(run, rules, belief)),
  );
  const wrong = byResult.find(({ instead }) => instead);
  const isExcused = byMoves.length > byResult.length && !byMoves.some(({ instead }) => instead);
  if (wrong && !isExcused) return wrongTurning(wrong, rules);
  const followed = wrong ? byMoves : byResult;
  const [unseen] = pathsOf(rules).find(([, isTaken]) => !followed.some(isTaken)) ?? [];
  const ruling = unseen ? unreached(unseen) : pass("It went on and stopped when it should.");
  return carriedOver(followed) ?? ruling;
}

/** What must be seen before the flow can be called right. */
function pathsOf(rules: Rules): Path[] {
  const paths: Path[] = [["The end of the program", isEnd]];
  if (rules.asksAgain) paths.push(["Playing again", isRestart]);
  if (rules.game === "numbers" || isOpenEnded(rules)) return paths;
  paths.push(["A tie", ({ counts }) => counts.ties > 0]);
  if (rules.until === "rounds" && rules.count > 2 && rules.count <= SHORT_GAME) {
    paths.push(["A game that is decided early", (followed) => isDecidedEarly(followed, rules)]);
  }
  return paths;
}

function isEnd({ next, turn }: Followed): boolean {
  const hasStopped = turn.stop !== "waiting" && turn.stop !== "stuck";
  return next === "end" && (hasStopped || turn.said.next === "again");
}

function isRestart({ turn }: Followed): boolean {
  return turn.answer.kind === "yes" && turn.said.next === "move";
}

function isDecidedEarly({ counts }: Followed, { count }: MoveRules): boolean {
  return Math.max(counts.wins, counts.losses) > count / 2 && counts.round < count;
}

function wrongTurning(followed: Followed, { game }: Rules): Ruling {
  const deeds: Record<Next, string> = {
    move: `asked for a ${game === "numbers" ? "guess" : "move"}`,
    again: "asked whether to play again",
    end: "ended",
  };
  const [due, done] = [deeds[followed.next], deeds[followed.instead as Next]];
  return fail(`${when(followed)}, the program should have ${due}, but it ${done}.`, followed.turn);
}

function when({ turn: { answer }, counts: { wins, losses, ties, guesses } }: Followed): string {
  if (answer.kind === "start") return "At the start";
  if (answer.kind === "guess") return `After ${plural(guesses, "guess", "guesses")}`;
  if (answer.kind !== "move") return `After you typed "${answer.text}"`;
  return `After round ${wins + losses + ties}, at ${wins} to ${losses} with ${plural(ties, "tie")}`;
}
