import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { lines, rps } from "../rps.ts";
import {
  button,
  chromiumTest,
  guess,
  pips,
  playAgain,
  press,
  setEventTime,
  status,
  tab,
  violations,
  visit,
} from "./visit.ts";

test("it opens ready to play adaptive in one click, and classic ends when the player says", async () => {
  const page = await visit("?seed=2");
  expect(await page.getByLabel("Opponent").inputValue()).toBe("adaptive");
  await button(page, "rock").click();
  expect(await status(page)).toMatch(/Yippee! You won that round.*You 1, computer 0/s);
  await button(page, "Finish game").click();
  expect(await status(page)).toMatch(/You won the game.*You won 1 round\./s);
});

test("five runs to its end and restarts, by keyboard alone", async () => {
  const page = await visit("?opponent=rock#five");
  await press(page, "pPsrpp");
  expect(await status(page)).toMatch(
    /You win the game, 3 to 1!.*You win this round\. Final Round/s,
  );
  expect(await pips(page)).toBe("W W L T W");
  await press(page, ["Tab", "Enter"]);
  await page.waitForSelector(".status:focus :text('Make your move')");
  await press(page, ["Tab", "Enter", "r", "r", "r"]);
  expect(await pips(page)).toBe("T T T T Final Round");
  expect(await status(page)).toContain("Next is the Final Round.");
});

test("sudden death goes on after a tie, and can be played again", async () => {
  const page = await visit("?opponent=rock");
  await page.getByRole("link", { name: "Sudden death" }).click();
  await page.getByText("The first win decides").waitFor();
  await press(page, "rs");
  expect(await status(page)).toContain("You lost.");
  await playAgain(page);
  await press(page, "p");
  expect(await status(page)).toContain("You won!");
});

test("guessing narrows the range, and typing is not playing", async () => {
  const page = await visit("?seed=43#guess");
  await page.getByLabel("Your guess").pressSequentially("rps");
  expect(await page.getByLabel("Your guess").inputValue()).toBe("rps");
  await guess(page, "<b>");
  expect(await status(page)).toContain("“<b>” is not a whole number from 1 to 100.");
  for (const answer of ["50", "25"]) await guess(page, answer);
  expect(await page.locator(".range b").innerText()).toBe("26 to 49");
  await guess(page, "37");
  expect(await status(page)).toContain("Correct! The number was 37. You took 3 guesses.");
  await playAgain(page);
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

test("a verdict outlasts a double click, Enter twice and a held Enter", async () => {
  const page = await visit("?opponent=rock");
  await press(page, "p");
  await button(page, "Finish game").dblclick();
  await press(page, ["Enter", "Enter"]);
  expect(await status(page)).toContain("You won the game.");
  await page.getByRole("link", { name: "Five" }).click();
  await button(page, "paper").focus();
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await pips(page)).toBe("W 2 3 4 5");
  await press(page, Array(8).fill("Enter"));
  expect(await status(page)).toContain("You win the game, 5 to 0!");
});

chromiumTest.each([
  ["a click", "Escape", (list) => list.click()],
  ["a click", "Enter", (list) => list.click()],
  ["Space", "Enter", (list) => list.press("Space")],
])("after the list is opened by %s and shut by %s, R plays rock", async (_, shut, open) => {
  const page = await visit();
  await open(page.getByLabel("Opponent"));
  await page.waitForSelector("select:open");
  await press(page, [shut]);
  await page.waitForSelector("select:not(:open)");
  await press(page, "r");
  expect(await page.getByLabel("Opponent").inputValue()).toBe("adaptive");
  expect(await status(page)).toMatch(/You played rock.*After round 1:/s);
});

test("a name typed in the list plays no round, however slowly, and Esc leaves the list", async () => {
  const page = await visit();
  await page.clock.install();
  await page.getByLabel("Opponent").focus();
  for (const letter of "markov") {
    await press(page, letter);
    await page.clock.runFor(2000);
  }
  expect(await status(page)).toContain("Make your move");
  await press(page, ["Escape", "r"]);
  expect(await page.getByLabel("Opponent").inputValue()).toBe("markov");
  expect(await status(page)).toContain("After round 1:");
});

chromiumTest("a double click is one round, and two clicks are two", async () => {
  const page = await visit("?opponent=rock#five");
  await setEventTime(page, 0);
  await button(page, "paper").dblclick();
  expect(await pips(page)).toBe("W 2 3 4 5");
  await button(page, "paper").click();
  expect(await pips(page)).toBe("W W 3 4 5");
});

test("digits typed after choosing Guess go in its box", async () => {
  const page = await visit("?seed=43");
  await tab(page, "Guess");
  await page.keyboard.type("50\n");
  expect(await status(page)).toMatch(/Too high.*1 guess so far\. The number is from 1 to 49\./s);
});

test.each([
  ["к", "KeyR", "rock"],
  ["p", "KeyR", "paper"],
])("the key %s, in the place of %s, plays %s", async (key, code, move) => {
  const page = await visit();
  await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
  expect(await status(page)).toContain(`You played ${move}.`);
});

test("a guess that cannot be right is not sent, and a second tap keeps the hint", async () => {
  const page = await visit("?seed=43#guess");
  await page.getByLabel("Your guess").fill("50");
  await button(page, "Guess").dblclick();
  expect(await status(page)).toContain("Too high.");
  await page.keyboard.type("50\n");
  expect(await status(page)).toContain("You already tried 50, and it was too high.");
  await page.keyboard.type("80\n");
  expect(await status(page)).toContain("It cannot be 80, since 50 was too high.");
  await page.keyboard.type("36\n38\n");
  expect(await page.locator(".board").innerText()).not.toMatch(/\b37\b/);
  await page.keyboard.type("37\n");
  expect(await status(page)).toContain("You took 4 guesses.");
});

test("the chart is of the game on the board, with a scale", async () => {
  const page = await visit("?opponent=rock#five");
  await press(page, "sssss");
  await playAgain(page);
  await press(page, "ppp");
  expect(await page.locator(".chart").innerText()).toMatch(
    /wins minus losses: \+3 after 3 rounds\s+\+8\s+0\s+−8/,
  );
});

test("a seal can be copied whole, and checked with no shell", async () => {
  const page = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "r");
  await button(page, "Check").click();
  const [, last, opened] = await page.locator("dd code").allInnerTexts();
  expect(await page.locator(".seal-strip").innerText()).toContain(
    `${last.slice(0, 8)} held ${opened.split(":")[0]}`,
  );
  for (const clickCount of [2, 3]) {
    await page.locator("dd code").nth(2).click({ clickCount });
    expect(await page.evaluate(() => `${getSelection()}`)).toBe(opened);
  }
  await page.getByRole("button", { name: "A command that checks it" }).click();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  expect(`${execSync(command)}`).toContain(last);
  expect(await page.locator(".checker").innerText()).toContain("It matches");
  const [waiting] = await page.locator("dd code").allInnerTexts();
  for (const [pasted, reply] of [
    [`x${opened}`, "No seal kept in this browser held that"],
    [` ${last.toUpperCase()} `, "That is the seal just opened"],
    [waiting, "That is the seal of the choice still hidden"],
    [last.slice(0, 8), "That is the seal just opened"],
    ["0a".repeat(32), "That is no seal kept in this browser"],
  ]) {
    await page.getByLabel("check it here").fill(pasted);
    expect(await page.locator(".checker").innerText()).toContain(reply);
  }
});

test("the seal comes before the move, and the forecast and habits after", async () => {
  const page = await visit();
  await page.getByText("Proof that the computer").click();
  const [sealed] = await page.locator("dd code").allInnerTexts();
  expect(await page.locator(".forecast").innerText()).not.toContain("%");
  await press(page, "r");
  const [next, last, opened] = await page.locator("dd code").allInnerTexts();
  expect([last, createHash("sha256").update(opened).digest("hex")]).toEqual([sealed, sealed]);
  expect(next).not.toBe(sealed);
  expect(await status(page)).toContain(`The computer played ${opened.split(":")[0]}.`);
  expect((await page.locator(".forecast").innerText()).match(/33%/g)).toHaveLength(3);
  await press(page, "r".repeat(11));
  expect(await page.locator(".habits").innerText()).toContain("You played rock 100% of the time");
});

chromiumTest.each([
  ["no-preference", "throw"],
  ["reduce", "none"],
])("with the motion setting %s, the reveal's animation is %s", async (reducedMotion, name) => {
  const page = await visit("", { reducedMotion });
  await press(page, "r");
  expect(await page.$eval(".reveal .hand", (hand) => getComputedStyle(hand).animationName)).toBe(
    name,
  );
});

chromiumTest.each(["light", "dark"])(
  "axe finds no violations in the %s theme",
  async (colorScheme) => {
    for (const game of ["classic", "five", "sudden-death", "guess"]) {
      const page = await visit(`#${game}`, { colorScheme, reducedMotion: "reduce" });
      expect(await violations(page)).toEqual([]);
      await (game === "guess" ? guess(page, "50") : press(page, "rps".repeat(5)));
      for (const fold of await page.locator("summary").all()) await fold.click();
      expect(await violations(page)).toEqual([]);
    }
  },
);

test("the library runs in a browser as it is", async () => {
  const page = await visit();
  await page.route("**/rps.js", (route) => route.fulfill({ path: "dist/library/index.js" }));
  const game = `import("./rps.js").then(({ play, five, adaptive }) =>
    play(five(), { ask: () => "r", show() {} }, { opponent: adaptive }))`;
  expect(await page.evaluate(game)).toBe("finished");
});
