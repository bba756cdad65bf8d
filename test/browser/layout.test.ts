import { expect, test } from "vitest";
import { button, playAgain, press, visit } from "./visit.ts";

const sized = (link, width, height) =>
  visit(link, { viewport: { width, height }, reducedMotion: "reduce" });

/** The elements that reach past the screen's sides, or whose text spills out of them. */
const misfits = (page) =>
  page.$$eval(
    "nav a, .card, .status, .status p, .seal-strip p, button, .trend li, .kept li, .habits li",
    (parts) =>
      parts
        .filter((part) => !part.matches(".unseen") && part.checkVisibility())
        .filter(
          (part) =>
            part.getBoundingClientRect().right > innerWidth ||
            part.scrollWidth > part.clientWidth + 1 ||
            part.scrollHeight > part.clientHeight + 1,
        )
        .map((part) => part.outerHTML.slice(0, 80)),
  );

test.each([
  [320, "100%"],
  [320, "150%"],
  [375, "100%"],
  [375, "150%"],
  [1280, "100%"],
])("at %i px with text at %s, everything fits and nothing moves", async (width, size) => {
  for (const [game, moves] of [
    ["classic", "sssprsssssssssss"],
    ["five", "sspss"],
  ]) {
    const page = await sized(`?opponent=rock#${game}`, width, 800);
    await page.addStyleTag({ content: `:root { font-size: ${size} !important }` });
    const places = () =>
      page.$$eval(".board > *, .insights > *, .seal, .habits", (parts) =>
        parts.map((part) => part.offsetTop),
      );
    const before = await places();
    for (const move of moves) {
      await press(page, move);
      expect([await places(), await misfits(page)]).toEqual([before, []]);
    }
    if (game === "classic") await button(page, "Finish game").click();
    expect([await places(), await misfits(page)]).toEqual([before, []]);
  }
});

test.each([
  [844, 390],
  [568, 320],
  [320, 568],
])(
  "at %i×%i the score, hands, result and buttons are on the first screen",
  async (width, height) => {
    const page = await sized("?opponent=rock#five", width, height);
    await press(page, "sssss");
    const bottoms = await page.$$eval(".score, .reveal, .status, .moves, .again", (parts) =>
      parts.map((part) => part.getBoundingClientRect().bottom + scrollY),
    );
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(height);
    await playAgain(page);
    await press(page, "s");
    expect(await misfits(page)).toEqual([]);
    expect((await page.locator("nav a").first().boundingBox()).height).toBeGreaterThanOrEqual(44);
  },
);

test("guess opens at the top", async () => {
  const page = await sized("#guess", 375, 400);
  expect(await page.evaluate(() => [scrollY, document.getElementById("guess")])).toEqual([0, null]);
});

test.each([
  [320, 568],
  [568, 320],
])(
  "at %i×%i, the score is in view after Tab, and after the opponent list",
  async (width, height) => {
    const page = await sized("#five", width, height);
    await page.getByRole("link", { name: "Guess" }).focus();
    await press(page, ["Tab"]);
    expect(await page.locator(":focus").innerText()).toMatch(/^rock/i);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByLabel("Opponent").press("Escape");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  },
);
