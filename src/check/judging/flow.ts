import { plural } from "../../core/text.ts";
import { isOpenEnded, type Next, type Rules } from "../assignment/rules.ts";
import { type Evidence, fail, pass, type Ruling, unreached } from "./evidence.ts";
import { BELIEFS, type Followed, follow } from "./follow.ts";
import { carriedOver } from "./score.ts";

export function flow({ assignment, plain, rules }: Evidence): Ruling {
  const [opening] = plain[0] ?? [];
  if (assignment?.asksForNumber && opening?.prompt && opening.asides.length === 0) {
    return fail("The program should have asked for a number before the game.", opening);
  }
  // A misjudged round is a fault of `results`. The game may go by either reading of it.
  const [byResult = [], byMoves = []] = BELIEFS.map((belief) =>
    plain.flatMap((run) => follow(run, rules, belief)),
  );
  const wrong = byResult.find(({ instead }) => instead);
  const isExcused = byMoves.length > byResult.length && !byMoves.some(({ instead }) => instead);
  if (wrong && !isExcused) return wrongTurning(wrong, rules);
  const followed = wrong ? byMoves : byResult;
  const unseen = paths(rules).find(([, isTaken]) => !followed.some(isTaken));
  return (
    carriedOver(followed) ??
    (unseen ? unreached(unseen[0]) : pass("It went on and stopped when it should."))
  );
}

/** What must be seen before the flow can be called right. */
function paths(rules: Rules): [name: string, isTaken: (followed: Followed) => boolean][] {
  const all: ReturnType<typeof paths> = [
    [
      "The end of the program",
      ({ next, turn }) =>
        next === "end" &&
        turn.stop !== "stuck" &&
        turn.said.next !== "move" &&
        (turn.stop !== "waiting" || turn.said.next === "again"),
    ],
  ];
  if (rules.asksAgain)
    all.push([
      "Playing again",
      ({ turn }) => turn.answer.kind === "yes" && turn.said.next === "move",
    ]);
  if (rules.game === "numbers") return all;
  if (!isOpenEnded(rules)) all.push(["A tie", ({ counts }) => counts.ties > 0]);
  if (rules.until === "rounds" && rules.count > 2 && rules.count < 8) {
    const isDecided = ({ counts: { wins, losses, round } }: Followed) =>
      Math.max(wins, losses) > rules.count / 2 && round < rules.count;
    all.push(["A game that is decided early", isDecided]);
  }
  return all;
}

function wrongTurning({ turn, counts, next, instead }: Followed, { game }: Rules): Ruling {
  const deeds: Record<Next, string> = {
    move: `asked for a ${game === "numbers" ? "guess" : "move"}`,
    again: "asked whether to play again",
    end: "ended",
  };
  const { kind, text } = turn.answer;
  const { wins, losses, ties, guesses } = counts;
  const occasions: Partial<Record<typeof kind, string>> = {
    start: "At the start",
    move: `After round ${wins + losses + ties}, at ${wins} to ${losses} with ${plural(ties, "tie")}`,
    guess: `After ${plural(guesses, "guess", "guesses")}`,
  };
  const when = occasions[kind] ?? `After you typed "${text}"`;
  return fail(
    `${when}, the program should have ${deeds[next]}, but it ${deeds[instead as Next]}.`,
    turn,
  );
}
