import { expect, test } from "vitest";
import { Recent } from "./recent.ts";

test("a key is remembered until so many newer ones have come", () => {
  const forgotten = [];
  const recent = new Recent(100, (known) => forgotten.push(known));
  for (let key = 0; key < 500; key++) recent.get(`${key}`, () => key);
  expect(forgotten).toEqual(Array.from({ length: 400 }, (_, key) => key));
  expect([recent.get("400", () => "new"), recent.get("399", () => "new")]).toEqual([400, "new"]);
});
