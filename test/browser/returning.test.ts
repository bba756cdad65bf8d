// Leaving and coming back.

import { expect, onTestFinished, test } from "vitest";
import { lines, rps } from "../rps.ts";
import { openSite } from "./site.ts";
import {
  button,
  download,
  eventually,
  guess,
  openTab,
  pips,
  playAgain,
  press,
  reload,
  score,
  status,
  tab,
  visit,
} from "./visit.ts";

test("a game survives a reload, the other tabs, Back, Forward and another opponent", async () => {
  const page = await visit("?opponent=rock#five");
  await press(page, "pps");
  const ways = [
    () => page.reload(),
    () => tab(page, "Five"),
    () => tab(page, "Guess").then(() => page.goBack()),
    () => page.goForward().then(() => tab(page, "Five")),
    () => page.selectOption("select", "copy").then(() => page.selectOption("select", "rock")),
  ];
  for (const comeBack of ways) {
    await comeBack();
    await eventually(() => pips(page), "W W L 4 5");
  }
  await press(page, "pp");
  expect(await status(page)).toContain("You win the game, 4 to 1!");
});

test.each([
  ["Classic", (page) => press(page, "pp").then(() => button(page, "Finish game").click())],
  ["Five", (page) => press(page, "ppppp")],
  ["Sudden death", (page) => press(page, "rp")],
  ["Guess", (page) => guess(page, "64")],
])("the verdict of %s stays until Play again", async (game, finish) => {
  const page = await visit("?opponent=rock&seed=7");
  const shown = () => page.locator("main").innerText();
  await tab(page, game);
  await finish(page);
  const [verdict, record] = [await shown(), await download(page)];
  await reload(page);
  expect(await shown()).toBe(verdict);
  await tab(page, game === "Five" ? "Classic" : "Five");
  await tab(page, game);
  expect([await shown(), await download(page)]).toEqual([verdict, record]);
  await playAgain(page);
  await reload(page);
  expect(await status(page)).toMatch(/Make your move|Find the number/);
});

test("a verdict, and Play again, reach another tab", async () => {
  const first = await visit("?opponent=rock");
  const second = await openTab(first.context(), "?opponent=rock");
  await press(first, "p");
  await button(first, "Finish game").click();
  await playAgain(second);
  await eventually(() => score(first), "0 to 0");
});

test("a game keeps its own seal and forecast while another is played", async () => {
  const page = await visit();
  const shown = () => page.locator(".seal-strip, .forecast ul").allInnerTexts();
  await press(page, "rrr");
  const before = await shown();
  await tab(page, "Five");
  await press(page, "ssss");
  await tab(page, "Classic");
  expect(await shown()).toEqual(before);
  const later = await openTab(page.context());
  const sealed = await later.locator(".seal-strip code").first().innerText();
  expect(before[0]).toContain(`Sealed now: ${sealed}`);
  await press(later, "r");
  const [, held] = (await later.locator(".seal-strip").innerText()).match(`${sealed} held (\\w+)`);
  expect(await status(later)).toContain(`The computer played ${held}.`);
});

test("a move sealed before another game is shown with the forecast that it was chosen on", async () => {
  const page = await visit();
  await press(page, "rrrrrr");
  const storageState = await page.context().storageState();
  const unbroken = await visit("", { storageState });
  await tab(page, "Five");
  await press(page, "sssss");
  await tab(page, "Classic");
  const forecast = (page) => page.locator(".forecast ul").innerText();
  for (const player of [page, unbroken]) await press(player, "r");
  expect(await forecast(page)).toBe(await forecast(unbroken));
  await press(page, "r");
  expect(await forecast(page)).not.toBe(await forecast(unbroken));
});

test("the lit tab keeps a classic game", async () => {
  const page = await visit("?opponent=rock");
  await press(page, "pp");
  await tab(page, "Classic");
  expect(await score(page)).toBe("2 to 0");
});

test("Back follows the address after a change of opponent", async () => {
  const page = await visit("#classic");
  await tab(page, "Five");
  await page.selectOption("select", "rock");
  await page.goBack();
  await eventually(() => page.locator("[aria-current=page]").innerText(), "Classic");
  expect(await page.locator("select").inputValue()).toBe("adaptive");
});

test("adaptive remembers a player, says so and shows their progress, but not under a seed", async () => {
  const first = await visit();
  await press(first, "r".repeat(20));
  const page = await openTab(first.context(), "#five");
  await press(page, "r");
  expect(await page.locator(".opponent").innerText()).toContain(
    "It remembers your last 20 rounds.",
  );
  expect(await page.locator(".forecast .played").innerText()).toMatch(/(9\d|100)%/);
  expect(await page.locator(".trend").innerText()).toContain("played 21 of the first 25 rounds");
  const seeded = await openTab(first.context(), "?seed=1#five");
  await press(seeded, "r");
  expect(await seeded.locator(".forecast .played").innerText()).toContain("33%");
});

test("a seeded game is the terminal's across reloads and restarts, and a new visit starts afresh", async () => {
  const page = await visit("?seed=9#five");
  const shown = [];
  for (const [round, move] of [..."rpsrrpssp"].entries()) {
    if (round === 5) await playAgain(page);
    if (round % 2) await page.reload().then(() => page.waitForSelector(".board"));
    await press(page, move);
    shown.push((await status(page)).match(/The computer played \w+/)[0]);
  }
  const { stdout } = rps(["five", "--seed", 9, "--opponent", "adaptive"], lines(..."rpsrrypssp"));
  expect(shown).toEqual(stdout.match(/The computer played \w+/g));
  expect(await pips(await openTab(page.context(), "?seed=9#five"))).toBe("1 2 3 4 5");
});

test("games lost are not rounds lost, and a reaction is seen across games", async () => {
  const page = await visit("?opponent=copy#sudden-death");
  for (let round = 0; round < 25; round++) {
    await press(page, "rsp"[round % 3]);
    if (await button(page, "Play again").isVisible()) await playAgain(page);
  }
  expect(await page.locator(".habits").innerText()).toContain("You cycled backwards");
  expect(await page.locator(".kept li").innerText()).toMatch(
    /games: \d+ won, 2[45] lost, 0 tied\s+25 rounds/,
  );
});

test("a page that returns from the browser's cache catches up", async () => {
  // The headless shell has no such cache.
  const { browser, address, close } = await openSite("chromium", ["--disable-back-forward-cache"]);
  onTestFinished(close);
  const page = await browser.newPage();
  // Playwright loses its hold on a cached page, so this asks the browser directly.
  const devtools = await page.context().newCDPSession(page);
  const run = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression })).result.value;
  await page.goto(`${address}?opponent=rock#five`);
  await page.waitForSelector(".board");
  await press(page, "p");
  await run("window.wasCached = true");
  await page.goto(`${address}index.html?opponent=rock#five`);
  await page.waitForSelector(".board");
  await press(page, "pp");
  await run("window.wasCached = true; history.back()");
  const state =
    "[location.pathname, window.wasCached, document.querySelector('.score b')?.innerText].join()";
  await eventually(() => run(state), "/web/,true,3");
  await run("document.querySelectorAll('.moves button')[1].click(); history.forward()");
  await eventually(() => run(state), "/web/index.html,true,4");
});
