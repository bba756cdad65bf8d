import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { arena, scratch } from "../rps.ts";
import { press, site, violations } from "./visit.ts";

const MARKUP = "</script><img src=x onerror=alert(1)>$&";
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 600 } };
const LONG_NAME = "AlexandriaMontgomeryFitzwilliamsJr";
const KINDS = ["random", "rock", "cycle", "copy", "frequency", "markov"];
const CLASS = [
  `${LONG_NAME}=beat-last`,
  ...[1, 2, 3, 4].flatMap((copy) => KINDS.map((kind) => `${kind}${copy}=${kind}`)),
];

function write(...args) {
  const path = scratch("page.html");
  const report = arena(...args, "--html", path);
  return { report, address: `${pathToFileURL(path)}`, size: statSync(path).size };
}

/** An uncaught error, or a request for anything but the file, fails the test. */
async function open(address, device = DESKTOP) {
  const context = await site.browser.newContext(device);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("request", (sent) => sent.url().includes("/page.html") || faults.push(sent.url()));
  onTestFinished(() => context.close().then(() => expect(faults).toEqual([])));
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** A bot whose `move` has this body, in which `round` counts from 1. */
function bot(name, body) {
  const source = `let round = 0; export default () => ({ move() { round++; ${body} }, observe() {} });`;
  return `${name}=${scratch("bot.js", source)}`;
}

const sheet = (page, name) => page.getByRole("dialog", { name, exact: true });
const link = (within, name) => within.getByRole("link", { name, exact: true });

/** In the window, with nothing over its middle. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("a forfeit is marked, and the rounds played are told apart from those it cost", async () => {
  const quitter = bot("quitter", 'return round < 60 ? 0 : "x"');
  const page = await open(write(quitter, "rock", "--rounds", 100).address);
  await link(page, "-41.0†").click();
  const text = await sheet(page, "quitter against rock").innerText();
  expect(text).toContain("0 after 59 rounds, and then 41 rounds counted as lost: −41 in all");
  expect(text).toContain("Rounds: 0 won, 41 lost, 59 tied.");
  await page.goBack();
  await link(page, "41.0†").click();
  expect(await sheet(page, "rock against quitter").innerText()).toContain("counted as won: +41");
});

test("a match is seen from the side of its row, and what a bot wrote stays text", async () => {
  const body = `console.log(${JSON.stringify(MARKUP)}); return round < 6 ? 1 : "x"`;
  const page = await open(write(bot("<b>&#", body), "rock").address, PHONE);
  expect(await violations(page)).toEqual([]);
  await link(page, "10.0†").tap();
  const pairing = sheet(page, "rock against <b>&#");
  const text = await pairing.innerText();
  expect(text).toMatch(/−5 after 5 rounds.*<b>&# forfeited in round 6.*RRRRR\s+PPPPP/s);
  expect(text).toContain(MARKUP);
  expect(await pairing.locator("polyline").getAttribute("points")).toBe("0,0 1,1 2,2 3,3 4,4 5,5");
  expect(await violations(page)).toEqual([]);
  await page.goBack();
  await pairing.waitFor({ state: "detached" });
});

test("a link leads to the same pair however the report is ranked, or to a notice", async () => {
  const bots = ["random", "markov", "iocaine", "rock", "--rounds", 200];
  const [first, second] = ["aggregate", "return"].map((rank) => write(...bots, "--rank", rank));
  expect(first.report.crossTable.names).not.toEqual(second.report.crossTable.names);
  const page = await open(first.address);
  const score = page.getByTitle("random against markov");
  await page.goto(second.address + (await score.getAttribute("href")));
  await sheet(page, "random against markov").waitFor();
  await page.goto(`${second.address}#bot=rock&against=gone`);
  await sheet(page, "Not in these standings").getByText("no match of rock against gone").waitFor();
  await page.goto(`${first.address}#2-1`);
  await page.getByRole("heading", { name: "Standings" }).waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("with --against, a link opens its pairing from either side", async () => {
  const { address } = write("rock", "copy", "--against", "markov", "cycle");
  const page = await open(`${address}#bot=markov&against=rock`);
  await sheet(page, "rock against markov").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(page.url()).toBe(address);
  await page.goto(`${address}#bot=cycle`);
  await sheet(page, "cycle").getByTitle("copy against cycle").waitFor();
});

test("a forfeit with a positive score reads as a forfeit, and the marks have a key", async () => {
  const quitter = bot("quitter", 'return round < 20 ? 1 : "x"');
  const page = await open(write(quitter, "rock", "--matches", 2).address);
  const key = await page.getByRole("list", { name: "Key" }).innerText();
  expect(key).toMatch(/Ahead\s+Behind.*† One side forfeited/s);
  const score = link(page, "18.0†");
  expect(await score.locator("..").getAttribute("class")).toBe("mean forfeited");
  await score.click();
  const text = await sheet(page, "quitter against rock").innerText();
  expect(text).toContain("quitter lost by forfeit. The score was +19 after 19 rounds");
  expect(text).not.toMatch(/Win rate|Best/);
});

test("closing adds nothing to the history, and Back returns to the same place in a list", async () => {
  const { address } = write(...CLASS);
  const page = await open(address);
  const length = () => page.evaluate(() => history.length);
  await link(page.locator(".ranks"), "markov4").first().click();
  const list = sheet(page, "markov4");
  const last = list.getByRole("link").last();
  await last.click();
  const pairing = page.getByRole("dialog", { name: "against" });
  await pairing.waitFor();
  const before = await length();
  await page.goBack();
  await pairing.waitFor({ state: "detached" });
  expect(await isInView(last)).toBe(true);
  await page.keyboard.press("Enter");
  await pairing.getByRole("button", { name: "Close" }).click();
  await pairing.waitFor({ state: "detached" });
  await list.getByRole("button", { name: "Close" }).click();
  await list.waitFor({ state: "detached" });
  expect([page.url(), await length()]).toEqual([address, before]);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a double click opens a sheet once, or closes it once", async () => {
  const { address } = write("rock", "copy", "cycle");
  const page = await open(address);
  await link(page.locator(".ranks"), "rock").first().dblclick({ delay: 50 });
  await sheet(page, "rock").getByTitle("rock against copy").dblclick({ delay: 50 });
  const pairing = sheet(page, "rock against copy");
  await pairing.getByRole("button", { name: "Close" }).dblclick({ delay: 50 });
  await pairing.waitFor({ state: "detached" });
  expect(page.url()).toBe(`${address}#bot=rock`);
  expect(await page.evaluate(() => [`${getSelection()}`, document.activeElement.title])).toEqual([
    "",
    "rock against copy.",
  ]);
});

test("the title names the contest, and only the host's page says that it is private", async () => {
  const bots = ["<b>=beat-last", "rock", bot("broken", 'throw new TypeError("no weights")')];
  const hosts = await open(write(...bots).address);
  expect(await hosts.title()).toBe("page: <b> leads 2 bots · Standings");
  expect(await hosts.locator("body").innerText()).toMatch(
    /for the host.*Cannot start.*broken \(bot.js, line 1\): It failed with TypeError: no weights/s,
  );
  const posted = await open(write(...bots, "--public").address, PHONE);
  const text = await posted.locator("body").innerText();
  expect(text).toContain("broken (line 1): It failed with TypeError.");
  expect(text).not.toMatch(/host|seed/);
  expect(await violations(posted)).toEqual([]);
});

test("a score opens in view on its worst and best matches, and closes where it was", async () => {
  const page = await open(write(...CLASS, "--matches", 4).address);
  const score = page.getByTitle("random4 against random3");
  await score.click();
  const pairing = sheet(page, "random4 against random3");
  const titles = pairing.getByRole("heading", { level: 3 });
  await titles.first().waitFor();
  expect((await titles.allInnerTexts()).join()).toMatch(/^Worst: match \d,Best: match \d$/);
  for (const title of await titles.all()) expect(await isInView(title)).toBe(true);
  const results = await pairing.locator(".result").allInnerTexts();
  const [worst, best] = results.map((text) => Number.parseInt(text.replace("−", "-"), 10));
  expect(worst).toBeLessThan(best);
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => pairing.getByRole("button", { name: "Close" }).click(),
    () => page.mouse.click(2, 2),
  ]) {
    await close();
    await pairing.waitFor({ state: "detached" });
    expect(await isInView(score)).toBe(true);
    // The focus is back on the score.
    await page.keyboard.press("Enter");
    await pairing.waitFor();
  }
});

test("a late crash shows its error first, and the moves that led up to it", async () => {
  const body = `if (round > 9890) console.log("thinking", round);
    if (round === 9950) throw new TypeError("no weights");
    return round < 9947 ? 0 : 2`;
  const { address } = write(bot("late", body), "rock", "--rounds", 10_000);
  const page = await open(`${address}#bot=late&against=rock`);
  const pairing = sheet(page, "late against rock");
  const error = pairing.locator("pre").first();
  expect(await error.innerText()).toMatch(/^Uncaught TypeError: no weights/);
  expect(await isInView(error)).toBe(true);
  expect(await pairing.innerText()).toMatch(/9925\s+R{22}SSS\s+R{25}/);
  expect(await pairing.innerText()).not.toContain("thinking");
  await pairing.getByText("What late printed before").click();
  expect(await pairing.innerText()).toContain("thinking 9950");
});

test("on a phone, a long name leaves room for its figure, and a score can be tapped", async () => {
  const page = await open(write(...CLASS, "--rank", "return").address, PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await page.locator(".ranks thead th").nth(2).innerText()).toBe("Return");
  expect(await isInView(page.locator(".ranks").getByText("for more columns → and rows"))).toBe(
    true,
  );
  const name = page.locator(".ranks").getByRole("rowheader", { name: LONG_NAME });
  await name.scrollIntoViewIfNeeded();
  expect(await isInView(name)).toBe(true);
  expect(await isInView(name.locator("+ td"))).toBe(true);
  const score = page.getByTitle(`${LONG_NAME} against rock4`);
  const { width, height } = await score.boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await score.tap();
  await sheet(page, `${LONG_NAME} against rock4`).waitFor();
});

test("every column and two long names fit a desktop's window", async () => {
  const field = ["--against", `${LONG_NAME}2=markov`, "random", "--matches", 2, "--rank", "points"];
  const page = await open(write(`${LONG_NAME}=rock`, bot("quitter", ""), ...field).address);
  const [card, table] = await Promise.all(
    [".ranks", ".ranks table"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(table.x + table.width).toBeLessThan(card.x + card.width);
  expect(await page.locator(".ranks .more").count()).toBe(0);
});

test.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
])("on a %s, a few keys reach row 20, under the names of the columns", async (_, device) => {
  const { address, report } = write(...CLASS);
  const { names } = report.crossTable;
  const page = await open(address, device);
  const focused = page.locator(":focus");
  const toRow20 = ["PageDown", "PageDown", "ArrowUp"];
  await press(page, ["Tab", ...toRow20]);
  expect(await focused.innerText()).toBe(names[19]);
  expect(await isInView(focused)).toBe(true);
  expect(await isInView(page.getByRole("columnheader", { name: "Aggregate" }))).toBe(true);

  await press(page, ["Tab", ...toRow20, "End", ...Array(18).fill("ArrowLeft")]);
  expect(await focused.getAttribute("title")).toBe(`${names[19]} against ${names[5]}.`);
  const cross = page.locator(".cross");
  const heads = [
    cross.getByRole("columnheader", { name: names[5] }),
    cross.getByRole("rowheader", { name: names[19] }),
  ];
  for (const each of [focused, ...heads]) expect(await isInView(each)).toBe(true);
});

test("each column is explained, and a bot, its worst opponent and its forfeits are links", async () => {
  const quitter = bot("quitter", 'throw new Error("no idea")');
  const { address } = write(quitter, "rock", "--against", "markov", "random", "--rank", "points");
  const page = await open(address);
  const heads = await page.locator(".ranks thead th").allInnerTexts();
  expect(await page.locator("dt").allInnerTexts()).toEqual(heads.slice(2));
  const ranks = page.locator(".ranks tbody");
  await link(ranks, "rock").click();
  await sheet(page, "rock").getByTitle("rock against random").click();
  await sheet(page, "rock against random").waitFor();
  await page.keyboard.press("Escape");
  await sheet(page, "rock against random").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await link(ranks.getByRole("row", { name: "rock" }), "markov").click();
  await sheet(page, "rock against markov").waitFor();
  await page.goBack();
  await link(ranks, "2 forfeited by quitter").click();
  await sheet(page, "quitter").getByText("failed with Error: no idea").waitFor();
});

test("a match names the habit that was exploited, and counts rounds as the JSON does", async () => {
  const quincy = bot("quincy", "return [0, 0, 1, 1, 2][round % 5]");
  const { address, report } = write("history", "random", "--against", quincy, "--rounds", 300);
  const page = await open(`${address}#bot=history&against=quincy`);
  const text = await sheet(page, "history against quincy").innerText();
  expect(text).toMatch(/history exploited a habit of quincy.*You went round a loop/);
  const { won, lost, tied } = report.standings.find(({ name }) => name === "history").rounds;
  expect(text).toContain(`Rounds: ${won} won, ${lost} lost, ${tied} tied.`);
  const rate = Number(text.match(/Win rate ([\d.]+)%/)[1]);
  expect(Math.abs(rate - (100 * won) / (won + lost))).toBeLessThan(0.1);
  await page.goto(`${address}#bot=random&against=quincy`);
  const habits = sheet(page, "random against quincy").locator(".habits");
  expect(await habits.innerText()).toContain("no habit in the moves of random");
  expect(await habits.innerText()).toContain("quincy had a habit, which cost it no more than luck");
});

test("long and many matches make a page that can be mailed, and say what was kept", async () => {
  const { address, size } = write("rock", "markov", "copy", "--rounds", 100_000, "--matches", 10);
  expect(size).toBeLessThan(200_000);
  const page = await open(`${address}#bot=rock&against=markov`);
  const text = await page.locator(".habits").first().innerText();
  const [, from, to] = text.match(/The coach saw rounds (\d+) to (\d+)/);
  expect(text).toContain(`(5000 of 5000, in rounds ${from} to ${to};`);
});
