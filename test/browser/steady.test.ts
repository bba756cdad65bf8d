// The focus and the scroll stay where the player left them, and every answer gets a reply.

import { expect, test } from "vitest";
import {
  button,
  eventually,
  guess,
  press,
  score,
  setEventTime,
  status,
  tab,
  visit,
} from "./visit.ts";

const phone = (link, width = 375, height = 667) => visit(link, { viewport: { width, height } });
const scrolled = (page) => page.evaluate(() => scrollY);
const focused = (page) => page.evaluate(() => document.activeElement.id);
const news = (page) => page.locator(".habit-news button").innerText();

const isInView = (page, part) =>
  page.$eval(part, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

test("the opponent list keeps the focus on the way past a finished game", async () => {
  const page = await phone("?opponent=rock#sudden-death", 375, 400);
  await press(page, "p");
  await page.getByLabel("Opponent").focus();
  const before = await scrolled(page);
  await press(page, ["ArrowDown"]);
  await page.getByText("Make your move").waitFor();
  await press(page, ["ArrowUp"]);
  await page.getByText("You won!").waitFor();
  expect([await focused(page), await scrolled(page)]).toEqual(["opponent", before]);
});

test("a tab keeps the focus when its game is finished", async () => {
  const page = await phone("?opponent=rock#sudden-death", 375, 300);
  await press(page, "p");
  await tab(page, "Five");
  await page.getByRole("link", { name: "Sudden death" }).press("Enter");
  await page.getByText("You won!").waitFor();
  expect([await page.locator(":focus").innerText(), await scrolled(page)]).toEqual([
    "Sudden death",
    0,
  ]);
});

test("one Space more than a game needs does nothing", async () => {
  const page = await phone("?opponent=rock#five");
  await button(page, "paper").focus();
  await press(page, Array(5).fill("Space"));
  // A scroll by key is animated, so its absence could not be read at once.
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.wouldScroll = !event.defaultPrevented)),
  );
  await press(page, ["Space"]);
  expect(await page.evaluate(() => [window.wouldScroll, scrollY])).toEqual([false, 0]);
  expect(await status(page)).toContain("You win the game, 5 to 0!");
});

test.each([250, 400])("ten taps on one hand, %i ms apart, are ten rounds", async (gap) => {
  const page = await phone("?opponent=rock");
  await button(page, "paper").evaluate((hand) => (window.hand = hand));
  for (let tap = 0; tap < 10; tap++) {
    await setEventTime(page, tap * gap);
    // A phone counts quick taps 1, 2, 3, 1, 2, 3.
    await page.evaluate(
      (detail) => hand.dispatchEvent(new MouseEvent("click", { detail, bubbles: true })),
      (tap % 3) + 1,
    );
  }
  expect(await score(page)).toBe("10 to 0");
});

test("a game's last move leaves the page where it is", async () => {
  const page = await phone("?opponent=rock#sudden-death");
  await page.$eval(".moves", (moves) => moves.scrollIntoView());
  expect(await isInView(page, ".status")).toBe(false);
  const before = await page.locator(".moves").boundingBox();
  await page.mouse.click(before.x + before.width / 2, before.y + before.height / 2);
  expect(await status(page)).toContain("You won!");
  expect(await page.locator(".moves").boundingBox()).toEqual(before);
});

test.each([
  ["classic", ".score"],
  ["guess", ".range"],
])("a seeded game of %s starts with the board in view", async (game, part) => {
  const page = await phone(`#${game}`, 375, 500);
  await page.getByText("Share this game").click();
  await button(page, "Start a game with a seed").click();
  await page.waitForSelector(".seed");
  await eventually(() => isInView(page, part), true);
});

test.each([
  [375, 667],
  [320, 568],
])("at %i×%i a habit and its end are told on the first screen", async (width, height) => {
  const page = await phone("?seed=1", width, height);
  await press(page, "r".repeat(14));
  expect(await news(page)).toBe("Habit found: You played rock 100% of the time.");
  expect(await isInView(page, ".habit-news")).toBe(true);
  for (const move of "pssprspprssrpsrprrspsrppsrsprsrrpsppsrsrpssprpsrrsp") {
    await press(page, move);
    if ((await news(page)).startsWith("Habit stopped")) break;
  }
  expect(await news(page)).toMatch(/^Habit stopped: You played rock/);
  await tab(page, "Five");
  expect(await isInView(page, ".habit-news")).toBe(true);
  await page.locator(".habit-news button").click();
  expect([await focused(page), await isInView(page, "#habits")]).toEqual(["habits", true]);
});

test("each invalid guess is named, and the box stays where it is", async () => {
  const page = await phone("#guess", 320, 568);
  const before = await page.getByLabel("Your guess").boundingBox();
  for (const [entry, named] of [
    ["abc", "abc"],
    ["101", "101"],
    ["$&", "$&"],
    ["W".repeat(50), "WWWWWWWW…"],
  ]) {
    await guess(page, entry);
    expect(await status(page)).toContain(`“${named}” is not a whole number from 1 to 100.`);
    expect(await page.getByLabel("Your guess").boundingBox()).toEqual(before);
  }
});

test.each(["abc", "50"])("the complaint at %s appears anew each time", async (entry) => {
  const page = await phone("?seed=43#guess");
  await guess(page, "50");
  await page.evaluate(() => {
    window.fades = 0;
    addEventListener("animationstart", () => window.fades++);
  });
  for (const times of [1, 2, 3]) {
    await guess(page, entry);
    await eventually(() => page.evaluate(() => window.fades), times);
  }
});
