import fc from "fast-check";
import { expect, test } from "vitest";
import { LineSplitter, MAX_LINE } from "./lines.ts";

function split(chunks) {
  const splitter = new LineSplitter();
  return [...chunks.flatMap((chunk) => [...splitter.push(chunk)]), ...splitter.end()];
}

const full = "x".repeat(MAX_LINE);

test.each([
  [["a\r\n\nb"], ["a", "", "b"]],
  [[`${full}\r`, "\n"], [full]],
  [[`${full}y\nb\n`], [`${full}…`, "b"]],
  [
    [full, full, full, "\nb"],
    [`${full}…`, "b"],
  ],
  [[], []],
])("splits case %#", (chunks, lines) => expect(split(chunks)).toEqual(lines));

test("a long line comes out before its end does", () => {
  expect([...new LineSplitter().push(full + full)]).toEqual([`${full}…`]);
});

test("how the text arrives makes no difference", () => {
  const pieces = fc.array(fc.constantFrom("r", "\n", "\r", " ", full));
  const same = (chunks) => void expect(split(chunks)).toEqual(split([chunks.join("")]));
  fc.assert(fc.property(pieces, same), { seed: 1, numRuns: 500 });
});
