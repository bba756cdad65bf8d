import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { openSite } from "./site.ts";

export const site = await openSite(process.env.TEST_BROWSER);
afterAll(site.close);

/** For what Playwright cannot do in Firefox: double-click, set a theme or motion, and key an open list. */
export const chromiumTest = test.skipIf(site.browser.browserType().name() !== "chromium");

/** Opens the page in a new profile. An uncaught error or a request elsewhere fails the test. */
export async function visit(link = "", { prepare, ...options } = {}) {
  const context = await site.browser.newContext({ locale: "en-GB", ...options });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on(
    "request",
    (request) => request.url().startsWith(site.address) || faults.push(request.url()),
  );
  onTestFinished(() => context.close().then(() => expect(faults).toEqual([])));
  if (prepare) await context.addInitScript(prepare);
  return openTab(context, link);
}

export async function openTab(context, link = "") {
  const page = await context.newPage();
  await page.goto(site.address + link);
  await page.waitForSelector(".kept");
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status").innerText();

// Our pages have no frames, so axe need not open another tab to gather their results.
export const violations = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Fixes the time that the page reads from its events, so that a busy machine cannot stretch it. */
export const setEventTime = (page, ms) =>
  page.evaluate((value) => {
    Object.defineProperty(Event.prototype, "timeStamp", { value, configurable: true });
  }, ms);

export async function guess(page, answer) {
  await page.getByLabel("Your guess").fill(answer);
  await page.keyboard.press("Enter");
}

export async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

export const pips = async (page) => (await page.locator(".progress li").allInnerTexts()).join(" ");
export const score = async (page) => (await page.locator(".score b").allInnerTexts()).join(" to ");

export async function playAgain(page) {
  await button(page, "Play again").click();
  await page.waitForSelector(".again:disabled", { state: "attached" });
}

export const eventually = (read, value) =>
  vi.waitFor(async () => expect(await read()).toEqual(value), 5000);

export async function reload(page) {
  await page.reload();
  await page.waitForSelector(".kept");
}

/** Goes to another game's tab, and waits until it is lit. */
export async function tab(page, name) {
  await page.getByRole("link", { name }).click();
  await page.waitForSelector(`[aria-current=page]:text("${name}")`);
}

export async function clear(page) {
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Clear").click();
}
