import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { start } from "../rps.ts";

export async function check(...args) {
  const { status, stdout, stderr } = await start(["check", "--json", ...args]).ended;
  expect(stderr).toBe("");
  return { status, ...JSON.parse(stdout) };
}

/** The checks that did not pass, such as `{ input: "fail" }`. */
export const faults = ({ checks }) =>
  Object.fromEntries(
    checks.filter(({ status }) => status !== "pass").map(({ name, status }) => [name, status]),
  );

/** A model answer, with each piece of text replaced by the next. */
export function mutant(answer, ...changes) {
  let source = readFileSync(`assignments/${answer}`, "utf8");
  for (let i = 0; i < changes.length; i += 2) {
    const changed = source.replace(changes[i], changes[i + 1]);
    expect(changed).not.toBe(source);
    source = changed;
  }
  return source;
}
