import { plural } from "../../core/text.ts";
import { type Evidence, type Finding, misspoke, pass, unreached, worst } from "../evidence.ts";
import { type Due, follow } from "../oracle.ts";
import { carriedOver } from "./score.ts";

export function flow(evidence: Evidence): Finding {
  const followed = evidence.plain.map((run) => follow(run, evidence));
  const dues = followed.flat();
  const fault = worst([...dues.map(wrongTurning), carriedOver(followed)]);
  if (fault) return fault;
  const taken = dues.filter(({ came }) => came !== undefined);
  const unseen = paths(evidence).find(([, isTaken]) => !taken.some(isTaken));
  return unseen ? unreached(unseen[0]) : pass("It went on and stopped when it should.");
}

/** What must be seen before the flow can be called right. */
function paths({ game, reader }: Evidence): [name: string, isTaken: (due: Due) => boolean][] {
  const { length, playedWith } = game;
  const all: ReturnType<typeof paths> = [["The end of the program", ({ next }) => next === "end"]];
  if (reader.wording.has("again")) {
    const isReplayed = ({ earlier, counts, next }: Due) =>
      next === "again" &&
      (length === "open" ? counts.round > 1 : earlier.round + earlier.guesses > 0);
    all.push(["Playing again", isReplayed]);
  }
  if (typeof length === "number") {
    const isDecided = ({ counts }: Due) => Math.max(counts.wins, counts.losses) > length / 2;
    all.push([
      "A game that is decided early",
      (due) => isDecided(due) && due.counts.round === Math.ceil(length / 2),
    ]);
  }
  if (playedWith === "moves" && length !== "open")
    all.push(["A tie", ({ counts }) => counts.ties > 0]);
  return all;
}

function wrongTurning({ turn, counts, next, came }: Due): Finding | undefined {
  if (came === undefined || came === next) return undefined;
  const { kind, text } = turn.answer;
  const deeds = {
    move: `asked for a ${counts.guesses > 0 ? "guess" : "move"}`,
    again: "asked whether to play again",
    end: "ended",
  };
  const ties = plural(counts.ties, "tie");
  const standing = `After round ${counts.round}, at ${counts.wins} to ${counts.losses} with ${ties}`;
  const when =
    kind === "move" ? standing : kind === "start" ? "At the start" : `After you typed "${text}"`;
  return misspoke(`${when}, the program should have ${deeds[next]}, but it ${deeds[came]}.`, turn);
}
