import { expect, test } from "vitest";
import { press, visit } from "./visit.ts";

test("the progress panel has no bar for one round, and later answers its question", async () => {
  const page = await visit("?seed=1#classic");
  const panel = () => page.locator(".trend").innerText();
  await press(page, "r");
  expect(await panel()).toMatch(/Too soon to tell.*Nothing to show yet/s);
  await press(page, "r".repeat(29));
  expect(await panel()).toMatch(/where luck gives ±29, in rounds 1 to\s+30\s+rounds against/);
  await press(page, "pssprspprssrpsprrspsrppsrsprsrrpsppsrsrpssprpsrrsp");
  expect(await panel()).toMatch(/Better: your score per 100 rounds rose from −\d+ to/);
});

test("the chart's labels stand level with its extremes", async () => {
  const page = await visit();
  await press(page, "rrr");
  const box = (part) => page.locator(`.chart .plot > ${part}`).boundingBox();
  const middle = ({ y, height }) => y + height / 2;
  const { y, height } = await box("svg");
  expect(middle(await box(":nth-child(1)"))).toBeCloseTo(y, 0);
  expect(middle(await box(":nth-child(3)"))).toBeCloseTo(y + height, 0);
});
