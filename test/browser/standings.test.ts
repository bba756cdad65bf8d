import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, onTestFinished, test } from "vitest";
import { arena, scratch } from "../rps.ts";
import { site } from "./visit.ts";

const MARKUP = "</script><img src=x onerror=alert(1)>$&";

async function open(...args) {
  const path = scratch("page.html");
  arena(...args, "--html", path);
  const context = await site.browser.newContext({ viewport: { width: 375, height: 700 } });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(path)}`);
  expect(requests).toHaveLength(1);
  return { page, size: statSync(path).size };
}

test("a cell opens on its matches, from the side of its row, and Back closes it", async () => {
  const source = `console.log(${JSON.stringify(MARKUP)}); let round = 0;
    export default () => ({ move: () => (++round < 6 ? 1 : "x"), observe() {} });`;
  const { page } = await open(`<b>=${scratch("a.js", source)}`, "rock");
  await page.getByRole("link", { name: "10.0", exact: true }).click();
  const pairing = page.getByRole("region", { name: "rock against <b>" });
  for (const summary of await pairing.locator("summary").all()) await summary.click();
  const text = await pairing.innerText();
  expect(text).toMatch(/Match 1: \+10 after 5 rounds\s+<b> forfeited in round 6.*RRRRR\s+PPPPP/s);
  expect(text).toContain(MARKUP);
  expect(await pairing.locator("polyline").getAttribute("points")).toBe("0,0 1,1 2,2 3,3 4,4 5,5");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.goBack();
  await pairing.waitFor({ state: "detached" });
});

test("long and many matches make a page that can be mailed", async () => {
  const { page, size } = await open(
    "random",
    "markov",
    "copy",
    "--rounds",
    100_000,
    "--matches",
    10,
  );
  await page.getByRole("link").first().click();
  await page.locator("article").first().waitFor();
  expect(await page.locator("article").count()).toBeLessThanOrEqual(3);
  expect(size).toBeLessThan(200_000);
});
