import { createHash } from "node:crypto";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { lines, rps } from "../rps.ts";
import { button, guess, press, status, visit } from "./visit.ts";

test("it opens ready to play adaptive in one click, and classic ends when the player says", async () => {
  const page = await visit("?seed=2");
  expect(await page.getByLabel("Opponent").inputValue()).toBe("adaptive");
  await button(page, "rock").click();
  expect(await status(page)).toMatch(/Yippee! You won that round.*You 1, computer 0/s);
  await button(page, "Finish game").click();
  expect(await status(page)).toMatch(/You won the game.*You won 1 rounds/s);
});

test("five runs to its end and restarts, by keyboard alone", async () => {
  const page = await visit("?opponent=rock#five");
  await press(page, "pPsrpp");
  expect(await status(page)).toContain("You win the game, 3 to 1!");
  expect(await page.locator(".progress li").allInnerTexts()).toEqual([..."WWLTW"]);
  await page.keyboard.press("Enter");
  await page.waitForSelector(".moves button:focus");
  await page.keyboard.press("Enter");
  expect(await page.locator(".progress li").allInnerTexts()).toEqual([..."T2345"]);
});

test("sudden death goes on after a tie, and can be played again", async () => {
  const page = await visit("?opponent=rock");
  await page.getByRole("link", { name: "Sudden death" }).click();
  await page.getByText("The first win decides").waitFor();
  await press(page, "rs");
  expect(await status(page)).toContain("You lost.");
  await button(page, "Play again").click();
  await press(page, "p");
  expect(await status(page)).toContain("You won!");
});

test("guessing narrows the range, and typing is not playing", async () => {
  const page = await visit("?seed=43#guess");
  await page.getByLabel("Your guess").pressSequentially("rps");
  expect(await page.getByLabel("Your guess").inputValue()).toBe("rps");
  await guess(page, "<b>");
  expect(await status(page)).toContain("That is not a whole number from 1 to 100.");
  for (const answer of ["50", "25", "90"]) await guess(page, answer);
  expect(await page.locator(".range b").innerText()).toBe("26 to 49");
  await guess(page, "37");
  expect(await status(page)).toContain("Correct! The number was 37. You took 4 guesses.");
  await button(page, "Play again").click();
  expect(await page.locator(".range b").innerText()).toBe("1 to 100");
});

test.each(["adaptive", "random"])(
  "a seed gives the terminal's game against %s",
  async (opponent) => {
    const moves = [..."rpsrrpsspprsrpsrrpps"];
    const page = await visit(`?seed=9&opponent=${opponent}`);
    const shown = [];
    for (const move of moves) {
      await press(page, move);
      shown.push((await status(page)).match(/You played .*/)[0]);
    }
    const { stdout } = rps(
      ["--seed", 9, "--opponent", opponent],
      lines(...moves.flatMap((m) => [m, "y"])),
    );
    expect(shown).toEqual(stdout.match(/You played .*/g));
  },
);

test("keys play after choosing an opponent, but not with Ctrl or Cmd", async () => {
  const page = await visit();
  await page.getByLabel("Opponent").focus();
  await page.getByLabel("Opponent").selectOption("cycle");
  await press(page, ["Control+s", "Meta+p", "r"]);
  expect(await status(page)).toMatch(/played rock\. The computer played rock.*After round 1:/s);
  expect(await page.getByLabel("Opponent").inputValue()).toBe("cycle");
});

test("a link that is not understood says so, and still plays", async () => {
  const page = await visit("?seed=x&opponent=<b>#nothing");
  expect(await status(page)).toMatch(/game is not valid.*opponent is not valid.*seed is not valid/);
});

test("the seal comes before the move, and the forecast and habits after", async () => {
  const page = await visit();
  await page.getByText("Proof that the computer").click();
  const [sealed] = await page.locator("dd").allInnerTexts();
  expect(await page.locator(".forecast").innerText()).not.toContain("%");
  await press(page, "r");
  const [next, last, opened] = await page.locator("dd").allInnerTexts();
  expect([last, createHash("sha256").update(opened).digest("hex")]).toEqual([sealed, sealed]);
  expect(next).not.toBe(sealed);
  expect(await status(page)).toContain(`The computer played ${opened.split(":")[0]}.`);
  expect((await page.locator(".forecast").innerText()).match(/33%/g)).toHaveLength(3);
  await press(page, "r".repeat(11));
  expect(await page.locator(".habits").innerText()).toContain("You played rock 100% of the time");
});

test.each([320, 1280])("nothing jumps or overflows at %i px", async (width) => {
  for (const game of ["classic", "five"]) {
    const page = await visit(`#${game}`, { viewport: { width, height: 800 } });
    const layout = () =>
      page.$$eval(".card, .moves, .status", (parts) => [
        document.documentElement.scrollWidth,
        ...parts.map((part) => [part.offsetLeft, part.offsetTop, part.scrollWidth]),
      ]);
    const before = await layout();
    expect(before[0]).toBeLessThanOrEqual(width);
    for (const move of "rps".repeat(8)) {
      await press(page, move);
      expect(await layout()).toEqual(before);
    }
  }
});

test.each([
  ["no-preference", "throw"],
  ["reduce", "none"],
])("with the motion setting %s, the reveal's animation is %s", async (reducedMotion, name) => {
  const page = await visit("", { reducedMotion });
  await press(page, "r");
  expect(await page.$eval(".reveal .hand", (hand) => getComputedStyle(hand).animationName)).toBe(
    name,
  );
});

test.each(["light", "dark"])("axe finds no violations in the %s theme", async (colorScheme) => {
  for (const game of ["classic", "five", "sudden-death", "guess"]) {
    const page = await visit(`#${game}`, { colorScheme, reducedMotion: "reduce" });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await (game === "guess" ? guess(page, "50") : press(page, "rps".repeat(5)));
    await page.getByText("Proof that the computer").click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("the library runs in a browser as it is", async () => {
  const page = await visit();
  await page.route("**/rps.js", (route) => route.fulfill({ path: "dist/library/index.js" }));
  const game = `import("./rps.js").then(({ play, five, adaptive }) =>
    play(five(), { ask: () => "r", show() {} }, { opponent: adaptive }))`;
  expect(await page.evaluate(game)).toBe("finished");
});
