import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rps, scratch } from "../rps.ts";
import {
  button,
  clear,
  download,
  eventually,
  guess,
  openTab,
  pips,
  press,
  reload,
  score,
  status,
  tab,
  visit,
} from "./visit.ts";

async function review(page) {
  const { status, stdout, stderr } = rps(["review", "--json", scratch("a", await download(page))]);
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

test("games survive a reload, and download as a record that rps review accepts", async () => {
  const page = await visit("?opponent=rock");
  await press(page, "pps");
  await page.reload();
  expect(await page.locator(".kept li").innerText()).toContain("3 rounds: 2 won, 1 lost, 0 tied");
  await page.goto(page.url().replace("opponent=rock", "seed=43#guess"));
  await guess(page, "37");
  const totals = [
    { game: "classic", wins: 2 },
    { game: "guess", wins: 1 },
  ];
  expect(await review(page)).toMatchObject({ totals, seals: 4 });
});

test("what format 1 stored opens whole", async () => {
  const sample = readFileSync("test/samples/format-1.jsonl", "utf8");
  const page = await visit();
  await page.evaluate((lines) => {
    for (const [i, line] of lines.entries()) {
      localStorage[`rps:${1798192800000 + i}:${JSON.parse(line).id}:000000000`] = line;
    }
  }, sample.trimEnd().split("\n"));
  await page.reload();
  expect(await download(page)).toBe(sample);
});

test("the games, notes and secret number that release 6bd4fd7 stored all open", async () => {
  const stored = JSON.parse(readFileSync("test/samples/storage-1.json", "utf8"));
  const lines = Object.values(stored).filter((text) => text.startsWith("{"));
  const [, sealed, opened] = stored["rps-note:guess:random:"].split(" ");
  const { visit: seeded } = JSON.parse(lines.find((line) => line.includes('"visit"')));
  const page = await visit("?opponent=rock");
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
  await reload(page);
  expect((await download(page)).trimEnd().split("\n").sort()).toEqual(lines.sort());
  expect([await score(page), await button(page, "paper").isEnabled()]).toEqual(["3 to 0", true]);
  await page.selectOption("select", "cycle");
  expect(await status(page)).toContain("You won the game.");
  await page.selectOption("select", "rock");
  await tab(page, "Sudden death");
  expect(await status(page)).toContain("You won!");
  // The clock went back before this game's third round.
  await tab(page, "Five");
  expect(await pips(page)).toBe("W W L 4 5");
  await tab(page, "Guess");
  await guess(page, opened.split(":")[0]);
  expect(await status(page)).toContain("You took 2 guesses.");
  expect(await download(page)).toContain(`"sealed":"${sealed}","opened":"${opened}"`);
  await page.evaluate((state) => history.replaceState(state, "", "?seed=9#five"), seeded);
  await reload(page);
  expect(await status(page)).toContain("After round 3:");
  expect(await review(page)).toMatchObject({ seals: 15 });
});

test("games keep their order when the clock goes back", async () => {
  const page = await visit("?opponent=rock#five");
  await press(page, "pp");
  await page.clock.setFixedTime(Date.now() - 120_000);
  await press(page, "s");
  await reload(page);
  expect(await pips(page)).toBe("W W L 4 5");
  await tab(page, "Classic");
  await press(page, "r");
  expect((await download(page)).match(/(?<="game":")\w+|(?<="round":)\d/g).join(" ")).toBe(
    "five 1 five 2 five 3 classic 1",
  );
});

test("two tabs lose nothing", async () => {
  const first = await visit();
  const second = await openTab(first.context());
  for (const page of [first, second, first, second]) await press(page, "rp");
  await first.getByText("After round 8 ·").waitFor();
  expect(await review(first)).toMatchObject({ totals: [{ games: 1, rounds: 8 }] });
});

test("a round that two tabs both saved counts as two", async () => {
  const page = await visit("?opponent=rock");
  await press(page, "pp");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).sort().at(-1);
    localStorage[`${key}0`] = localStorage[key];
  });
  await page.reload();
  await page.getByText("After round 3 ·").waitFor();
  expect(await review(page)).toMatchObject({ totals: [{ games: 1, rounds: 3 }] });
});

test("clearing in one tab starts the other afresh too", async () => {
  const first = await visit("#five");
  await press(first, "rps");
  const second = await openTab(first.context(), "#five");
  await clear(second);
  await first.getByText("It will remember you").waitFor();
  await press(first, "r");
  expect(await review(first)).toMatchObject({ totals: [{ games: 1, rounds: 1 }] });
});

test("a secret number survives a reload with its seal, and is in no download until opened", async () => {
  const page = await visit("?seed=43#guess");
  const sealed = await page.locator("dd code").first().textContent();
  await guess(page, "50");
  await page.reload();
  expect(await status(page)).toContain("Too high.");
  expect(await download(page)).not.toContain("opened");
  await guess(page, "37");
  expect(await download(page)).toContain(`"sealed":"${sealed}","opened":"37:`);
  expect(await review(page)).toMatchObject({ totals: [{ games: 1, rounds: 2 }], seals: 1 });
});

test("clearing asks first, and removes only our own", async () => {
  const page = await visit();
  await page.evaluate(() => localStorage.setItem("neighbour", "kept"));
  const keys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const before = await keys();
  await press(page, "r");
  await button(page, "Clear").click();
  expect(await keys()).toHaveLength(before.length + 1);
  await clear(page);
  expect([await keys(), await page.locator(".kept li").count()]).toEqual([before, 0]);
  await page.waitForSelector(".status:focus");
});

function fill() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`${size}`, "x".repeat(size));
    } catch {}
  }
}

function block() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

test.each([
  ["full", fill],
  ["blocked", block],
])("%s storage is reported, and stops neither play nor download", async (_, prepare) => {
  const page = await visit("", { prepare });
  await press(page, "rp");
  expect(await status(page)).toContain("After round 2");
  expect(await page.getByRole("alert").innerText()).toContain("full or blocked");
  expect((await page.getByRole("alert").boundingBox()).y).toBeLessThan(200);
  expect(await review(page)).toMatchObject({ totals: [{ rounds: 2 }] });
});

test("clearing in another tab also takes the rounds that full storage would not", async () => {
  const first = await visit();
  await press(first, "r");
  await first.evaluate(fill);
  await press(first, "pp");
  expect(await first.getByRole("alert").innerText()).toContain("full or blocked");
  await clear(await openTab(first.context()));
  await eventually(() => first.locator(".notices, .kept ul").allInnerTexts(), ["", ""]);
  expect(await score(first)).toBe("0 to 0");
});

test("corrupt or newer storage is reported, and left as it is", async () => {
  const stored = { "rps:1": "{broken", "rps:2": '{"format":"rps","version":2}' };
  const page = await visit();
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.reload();
  await button(page, "rock").click();
  expect(await page.getByRole("alert").innerText()).toContain("2 saved rounds could not be read");
  expect(await review(page)).toMatchObject({ totals: [{ rounds: 1 }] });
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});
