// A week of marking: `rps check --save`, `rps marks`, and the server behind its page.

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, folderOf, rps, scratch, start } from "./rps.ts";
import { zipOf } from "./zip.ts";

const RIGHT = `const names = ["rock", "paper", "scissors"], mine = Math.floor(Math.random() * 3);
  const yours = "123".indexOf(prompt("Enter 1 for rock, 2 for paper or 3 for scissors: "));
  console.log("I chose " + names[mine] + ". " + ["Tie.", "You win.", "You lose."][(yours - mine + 3) % 3]);`;
const WRONG = RIGHT.replace("Tie.", "You lose.");
const ONLY = ["--only", "runs,results"];

function week(files) {
  const cwd = folderOf(files);
  const run = (...args) => rps(args, "", { cwd });
  const check = (...args) => run("check", "any", ...args, ...ONLY, "--save", "week");
  const results = () =>
    JSON.parse(run("marks", "week", "--json").stdout).programs.map(
      ({ program, checks }) => `${program} ${checks[1].points ?? checks[1].status}`,
    );
  return { cwd, run, check, results, saved: join(cwd, "week") };
}

function sample() {
  const folder = scratch("week");
  cpSync(new URL("samples/marking-1", import.meta.url), folder, { recursive: true });
  return folder;
}

/** A test blocks while it runs a command, and would not see the server close an idle connection. */
const fetch = (url, options) =>
  globalThis.fetch(url, { ...options, headers: { connection: "close" } });

async function serve(folder) {
  const { output, printed } = start(["marks", folder]);
  await printed("Ctrl-C");
  const [home] = output.stdout.match(/http:\S+/);
  const get = async (path) => (await fetch(home + path)).json();
  const { students } = await get("class");
  const pathOf = (name) => `students/${students.find((row) => row.name === name).key}`;
  const judge = (name, judgement) =>
    fetch(home + pathOf(name), { method: "PUT", body: JSON.stringify(judgement) });
  return { home, get, judge, student: (name) => get(pathOf(name)) };
}

test("late work and a resubmission join the class, and the teacher's marks stay", async () => {
  const { check, results, saved, cwd } = week({
    "class.zip": zipOf({ "ana_11_901_rps.js": RIGHT, "bo_12_902_rps.js": WRONG }),
    "late.zip": zipOf({ "bo_LATE_12_950_rps-1.js": RIGHT, "cy_LATE_13_951_rps.js": WRONG }),
  });
  expect(check("class.zip").stderr).toBe("rps: played 2 of the 2 in 'week'\n");
  const page = await serve(saved);
  await page.judge("bo", { points: { results: 0.5 }, comment: "Look at ties." });

  const late = check("late.zip", "--gradebook", "grades.csv", "--out-of", "100");
  expect(late.stderr).toMatch(/played 2 of the 3.*need another look: bo\n/s);
  const grades = readFileSync(join(cwd, "grades.csv"), "utf8");
  expect(grades).toMatch(/ana,11,,100\s+bo,12,,75\s+cy,13,,50/);
  const bo = await page.student("bo");
  expect(bo).toMatchObject({ comment: "Look at ties.", files: [{ path: "rps.js", text: RIGHT }] });
  expect(bo.row).toMatchObject({ points: 1.5, isLate: true, needsAnotherLook: true });

  const row = await (await page.judge("bo", { points: {}, comment: "Mended." })).json();
  expect(row).toMatchObject({ points: 2, needsAnotherLook: false });
  expect(check("class.zip").stderr).toMatch(/'bo' has a newer attempt.*played 0 of the 3/s);
  expect(results()).toEqual(["ana pass", "bo pass", "cy fail"]);
});

test("a new seed plays everyone again from the saved work, and is then kept", () => {
  const { check, results, cwd } = week({
    "first/ana.js": "require('./game.js'); // asks with prompt()",
    "first/game.js": WRONG,
    "late/bo.js": RIGHT,
  });
  check("first/ana.js");
  rmSync(join(cwd, "first"), { recursive: true });
  expect(check("late/bo.js", "--seed", "5").stderr).toMatch(/changed.*played 2 of the 2/s);
  expect(results().map((line) => line.split(" ")[1])).toEqual(["fail", "pass"]);
  const again = check("late/bo.js", "--json");
  expect(again.stderr).toMatch("played 0 of the 2");
  expect(JSON.parse(again.stdout).seed).toBe(5);
  expect(again.stdout).not.toMatch(/"sample"|"exchange"/);
});

test("a killed run goes on from where it was", async () => {
  const files = { "ana.js": RIGHT, "bo.js": WRONG, "cy.js": RIGHT, "di.js": WRONG };
  const { check, results, saved, cwd } = week({ "class.zip": zipOf(files) });
  const zip = join(cwd, "class.zip");
  const { child, ended } = start(["check", "any", zip, ...ONLY, "--jobs", "1", "--save", saved]);
  await eventually(() =>
    expect(`${readdirSync(saved, { recursive: true })}`).toMatch("marks.json"),
  );
  child.kill("SIGTERM");
  await ended;
  expect(check("class.zip").stderr).toMatch(/played [0-3] of the 4/);
  expect(results().map((line) => line.split(" ")[1])).toEqual(["pass", "fail", "pass", "fail"]);
});

test("a marking of version 1 opens whole", async () => {
  const page = await serve(sample());
  expect(await page.get("class")).toMatchObject({
    title: "sudden-death",
    hasGradebook: true,
    students: [
      { name: "ana", id: "11", points: 3.5, possible: 3.5, statuses: ["pass", "pass"] },
      { name: "bo", points: 2, isUndecided: false, needsAnotherLook: true },
      { name: "cy", isUndecided: true },
    ],
  });
  const { checks, comment, files } = await page.student("bo");
  expect(comment).toBe("Look at ties.");
  expect(files[0].text).toMatch("I chose");
  expect(checks[0].exchange).toMatch(/^Enter 1 for rock.*: +\d\nI chose/);
  expect((await page.student("cy")).files).toEqual([]);
  const grades = await (await fetch(`${page.home}gradebook.csv?out-of=7`)).text();
  expect(grades).toMatch(/ana,11,,7\s+bo,12,,4\s*$/);
  const zip = await fetch(`${page.home}feedback.zip`);
  expect((await zip.text()).slice(0, 2)).toBe("PK");
});

test("a judgement that cannot be right is refused, and changes nothing", async () => {
  const page = await serve(sample());
  for (const [points, cause] of [
    [{ results: 3 }, "'results' is worth 2.5"],
    [{ results: -1 }, "points.results"],
    [{ flow: 1 }, "'flow' is not a check"],
  ]) {
    const reply = await page.judge("bo", { points, comment: "" });
    expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect((await page.student("bo")).comment).toBe("Look at ties.");
});

test("the server answers only at its own secret address, and to its own page", async () => {
  const { home } = await serve(sample());
  const statusOf = (path, headers = {}) =>
    new Promise((resolve) => {
      request(new URL(path, home), { headers }, (reply) =>
        resolve(reply.resume().statusCode),
      ).end();
    });
  expect(await statusOf("class")).toBe(200);
  expect(await statusOf("/class")).toBe(403);
  expect(await statusOf(`/${"a".repeat(32)}/class`)).toBe(403);
  expect(await statusOf("class", { host: "other.example" })).toBe(403);
  expect(await statusOf("class", { origin: "http://other.example" })).toBe(403);
  expect(await statusOf("students/nobody")).toBe(404);
  expect(await statusOf("gradebook.csv?out-of=0")).toBe(400);
  expect(Object.fromEntries((await fetch(home)).headers)).toMatchObject({
    "content-security-policy": expect.stringMatching(/^default-src 'none'; script-src 'sha256-/),
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
  });
});

test("a folder that is not ours, or is from a newer release, is left alone", () => {
  const { run, check, saved } = week({ "ana.js": RIGHT, "week/notes.txt": "mine" });
  const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });
  expect(check("ana.js")).toMatchObject(refusal("'week' is not a saved marking"));
  expect(readdirSync(saved)).toEqual(["notes.txt"]);
  writeFileSync(join(saved, "marking.json"), '{ "format": "rps-marking", "version": 2 }');
  expect(run("marks", "week")).toMatchObject(refusal("a newer rps"));
});

test("two files of one name are not taken for one student", () => {
  const { check, saved } = week({ "ana/rps.js": RIGHT, "bo/rps.js": WRONG });
  expect(check("ana/rps.js", "bo/rps.js").stderr).toMatch("cannot tell 'ana/rps.js' from");
  expect(existsSync(saved)).toBe(false);
});
