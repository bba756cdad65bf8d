import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { button, guess, playAgain, press, reload, tab, visit } from "./visit.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

async function seals(page) {
  const [waiting, sealed, opened, command] = await page.locator("dd code").allTextContents();
  return { waiting, sealed, opened, command };
}

async function check(page, text) {
  await page.getByLabel("check it here").fill(text);
  return page.locator(".checker p").innerText();
}

test("nothing that an honest player pastes looks like cheating", async () => {
  const page = await visit("?seed=7#guess");
  await guess(page, "64");
  const number = await seals(page);
  await tab(page, "Classic");
  await press(page, "r");
  const first = await seals(page);
  await press(page, "p");
  const last = await seals(page);
  await button(page, "Check").click();
  for (const [pasted, reply] of [
    [first.opened, "It matches an earlier seal."],
    [number.opened, "It matches an earlier seal."],
    [first.sealed, `That is an earlier seal. It is the SHA-256 of ${first.opened}`],
    [`${last.sealed}  -`, "That is the seal just opened."],
    [`SHA2-256(stdin)= ${last.sealed}`, "That is the seal just opened."],
    [`Sealed now: ${last.waiting.slice(0, 8)}`, "the choice still hidden"],
    [last.command, "It matches the last seal."],
    [sha256(`${last.opened}\n`), "with no newline after it"],
    [last.opened.slice(0, -1), "No seal kept in this browser held that exact text."],
    ["", "Paste an opened text, or a seal."],
  ]) {
    expect(await check(page, pasted)).toContain(reply);
  }
});

test("a broken seal does not match", async () => {
  const page = await visit();
  await press(page, "r");
  const { sealed, opened } = await seals(page);
  await page.evaluate((sealed) => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage[key] = text.replace(sealed, "0".repeat(64));
    }
  }, sealed);
  await reload(page);
  await button(page, "Check").click();
  expect(await check(page, opened)).toContain("It does not match the last seal.");
});

test("the seal shown before Finish is opened, and is not used again", async () => {
  const page = await visit();
  await press(page, "r");
  const { waiting } = await seals(page);
  await button(page, "Finish game").click();
  const finished = await seals(page);
  expect([finished.sealed, sha256(finished.opened)]).toEqual([waiting, waiting]);
  expect(await page.locator(".seal-strip").innerText()).toContain("Opened, never played:");
  await reload(page);
  expect(await seals(page)).toEqual(finished);
  await playAgain(page);
  expect((await seals(page)).waiting).not.toBe(waiting);
});
