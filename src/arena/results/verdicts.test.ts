import { expect, test } from "vitest";
import { createRandom } from "../../core/random.ts";
import { verdictOn } from "./verdicts.ts";

const beating = (moves) => moves.replace(/./g, (move) => ({ R: "P", P: "S", S: "R" })[move]);

test("a loop that was beaten is named, and the answer to it is no fault", () => {
  const loop = "RRPPS".repeat(40);
  expect(verdictOn([loop, beating(loop)])).toMatchObject({
    kind: "exploited",
    evidence: [expect.stringContaining("played the same move as 5 rounds before")],
  });
  expect(verdictOn([beating(loop), loop])).toEqual({ kind: "answer", evidence: [], deficit: 0 });
});

test("a habit that broke even was not exploited", () => {
  expect(verdictOn(["R".repeat(300), "RPS".repeat(100)])).toMatchObject({
    kind: "unpunished",
    evidence: [expect.stringContaining("played rock 100%")],
  });
});

test("a loss that luck gives in one match of sixty is not blamed on a habit", () => {
  const other = "PRSPRSPRSPRSPRSP".repeat(55) + "RPS".repeat(40);
  expect(verdictOn(["R".repeat(1000), other]).kind).toBe("unpunished");
});

test("a side that lost is not said to have won, though it did in one situation", () => {
  const other = "PPSRSSPRRPR".repeat(90);
  let own = "R";
  for (const theirs of other.slice(0, -1))
    own += own.at(-1) === beating(theirs) ? own.at(-1) : beating(own.at(-1));
  expect(verdictOn([own, other]).kind).not.toBe("answer");
});

test("of two habits in turn, only those that lost are blamed", () => {
  const own = "R".repeat(300) + "PSR".repeat(100);
  const late = verdictOn([own, "RPS".repeat(100) + "SRP".repeat(100)]);
  expect(late.evidence).toEqual([expect.stringContaining("cycled forwards")]);
  const both = verdictOn([own, beating(own)]);
  expect(both.evidence.join()).toMatch(/played rock.*cycled forwards/);
  expect(both.deficit).toBeGreaterThan(550);
  expect(both.deficit).toBeLessThanOrEqual(600);
});

test("the coach's words fit two bots, and a stretch from the middle of a match", () => {
  const other = "RPPSRSSPRRSPSRPPRSRRPSSPSPRRRSPS".repeat(6);
  const [text] = verdictOn([`R${other.slice(0, -1)}`, other], 1000).evidence;
  expect(text).toMatch(/copied your opponent's last move .* in rounds 10\d\d to 1192;/);
});

test("a non-move is not rock", () => {
  expect(verdictOn(["-".repeat(300), "P".repeat(300)]).kind).toBe("no-moves");
  const [evidence] = verdictOn(["-".repeat(200) + "S".repeat(100), "R".repeat(300)]).evidence;
  expect(evidence).toContain("played scissors 100% of the time (100 of 100, in rounds 201 to 300");
});

test("a side that only adaptive could read is not told of adaptive, which was not in the match", () => {
  const random = createRandom(1);
  const tune = Array.from({ length: 29 }, () => "RPS"[random.nextInt(3)]).join("");
  const own = tune.repeat(30);
  const { evidence } = verdictOn([own, beating(own)]);
  expect(evidence.join()).not.toContain("adaptive");
});
