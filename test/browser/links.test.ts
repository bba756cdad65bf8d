import { expect, test } from "vitest";
import { rps } from "../rps.ts";
import { button, eventually, guess, playAgain, press, site, status, visit } from "./visit.ts";

const seedLine = (page) => page.locator(".seed span").innerText();

test("a link that is not understood says what was used instead", async () => {
  const page = await visit("?seed=x&opponent=<b>#nothing");
  expect(await page.getByRole("alert").innerText()).toMatch(
    /this is Classic.*you play adaptive.*none is used/,
  );
});

test("a seed gives the terminal's number, whatever the opponent, and is shown", async () => {
  const page = await visit("?seed=7&opponent=copy#guess");
  await guess(page, "64");
  expect(rps(["guess", "--seed", 7], "64").stdout).toContain("Correct!");
  expect(await page.locator(".board").innerText()).toMatch(/Correct!.*Seed 7/s);
});

test("a link may have capitals, and a part that is not known is reported", async () => {
  const page = await visit("?Seed=7&OPPONENT=rock&sed=8");
  expect(await seedLine(page)).toBe("Seed 7");
  expect(await page.getByLabel("Opponent").inputValue()).toBe("rock");
  expect(await page.getByRole("alert").innerText()).toContain("Part of the link was ignored");
});

test("a seed's second game says so, and offers the first", async () => {
  const page = await visit("?seed=7#guess");
  await guess(page, "64");
  await page.goto(page.url());
  expect(await status(page)).toContain("The number was 64.");
  await playAgain(page);
  expect(await seedLine(page)).toBe("Seed 7, game 2");
  await button(page, "Play game 1").click();
  await eventually(() => seedLine(page), "Seed 7");
  await guess(page, "64");
  expect(await status(page)).toContain("Correct!");
  await page.goBack();
  await eventually(() => seedLine(page), "Seed 7, game 2");
});

test("a copied link gives a classmate the same game", async () => {
  const page = await visit("?Opponent=random&from=mail", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByText("Share this game").click();
  await button(page, "Start a game with a seed").click();
  await page.getByRole("button", { name: "Link to this game" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const classmate = await visit(link.replace(site.address, ""));
  expect(link).toMatch(/\?opponent=random&seed=\d+#classic$/);
  for (const move of "rpsrps") {
    for (const player of [page, classmate]) await press(player, move);
    expect(await status(classmate)).toBe(await status(page));
  }
});
