import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { folderOf, rps, scratch, start } from "../rps.ts";
import { button, eventually, press, site, status, violations } from "./visit.ts";

const MARKUP = "</script><img src=x onerror=alert(1)>";

/** Opens a saved marking of two programs that cannot be played. */
async function open() {
  const saved = scratch("saved");
  const work = folderOf({ "ann.py": `print("${MARKUP}"`, "bob.py": "def (" });
  rps(["check", "any", work, "--save", saved]);
  const server = start(["marks", saved]);
  await server.printed(/http:\S+\s/);
  const context = await site.browser.newContext();
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  onTestFinished(() => context.close().then(() => expect(faults).toEqual([])));
  const page = await context.newPage();
  await page.goto(server.output.stdout.match(/http:\S+/)[0]);
  await opened(page, "ann");
  return page;
}

const opened = (page, name) => page.locator(`.checks:has(h2:has-text("${name}")) ol`).waitFor();
const saved = (page) => page.getByText("All changes saved.").waitFor();
const comment = (page) => page.getByLabel("Comment for the student");
const mark = (page) => page.locator(".mark").innerText();

test("a class is settled by keyboard, and Back and reload keep what was given", async () => {
  const page = await open();
  expect(await status(page)).toBe("2 of 2 students undecided.");
  expect(await page.getByRole("region", { name: "Code" }).innerText()).toContain(MARKUP);
  expect(await page.getByText("could not be played").count()).toBe(1);

  await press(page, ["Enter", ..."15", "Control+Enter"]);
  expect(await page.getByRole("alert").innerText()).toContain("Give a number from 0 to 1");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  await press(page, ["Backspace", "Enter", ..."0.5", "Enter", ..."fun", "Control+Enter"]);
  await opened(page, "bob");
  await press(page, ["Shift+Z"]);
  await eventually(() => status(page), "0 of 2 students undecided.");

  await page.goBack();
  await page.reload();
  await opened(page, "ann");
  expect([await mark(page), await comment(page).inputValue()]).toEqual(["1.5 of 3", "fun"]);
  await press(page, ["2", "Delete"]);
  await eventually(() => mark(page), "undecided");

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download feedback").click(),
  ]);
  expect(readFileSync(await file.path(), "latin1")).toMatch(/^PK/);
});

test("a failed save is shown, outlives a reload, and is tried again", async () => {
  const page = await open();
  page.on("dialog", (dialog) => dialog.accept());
  await page.route("**/students/*", (route) =>
    route.request().method() === "PUT"
      ? route.fulfill({ status: 500, body: "The disk is full." })
      : route.continue(),
  );
  await comment(page).fill("See me");
  expect(await page.getByRole("alert").innerText()).toMatch(/Not saved.*ann.*The disk is full/);
  await page.reload();
  expect(await comment(page).inputValue()).toBe("See me");
  await page.unrouteAll();
  await saved(page);
  await page.reload();
  expect(await comment(page).inputValue()).toBe("See me");
});
