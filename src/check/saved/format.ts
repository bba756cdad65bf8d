// What the files of a saved marking hold. Every later release must read version 1.
// Fields that are not known are passed over, so adding one needs no new version.

import * as v from "valibot";
import type { Student } from "../../programs/program.ts";
import { CHECK_NAMES } from "../assignment/points.ts";
import type { Check } from "../decide.ts";

export const FORMAT = "rps-marking";
export const VERSION = 1;

const Name = v.picklist(CHECK_NAMES);
const Points = v.pipe(v.number(), v.finite(), v.minValue(0));

/** The part of marking.json that is the same in every version. */
export const Header = v.object({ format: v.literal(FORMAT), version: v.number() });

/** marking.json: how the class is marked. */
export const Terms = v.object({
  title: v.string(),
  /** The texts of the assignment and of its wording file. `any` has no assignment. */
  assignment: v.optional(v.string()),
  wording: v.optional(v.string()),
  seed: v.number(),
  /** With `--unconfined`, a program could have tampered with the marks. */
  unconfined: v.optional(v.boolean()),
  checks: v.array(v.object({ name: Name, worth: Points })),
});
export type Terms = v.InferOutput<typeof Terms>;

const StudentFields = v.looseObject({ site: v.string(), name: v.string(), id: v.string() });

/** attempt.json: one piece of work that a student handed in. */
export const Attempt = v.object({
  program: v.string(),
  student: v.optional(v.custom<Student>((value) => v.is(StudentFields, value))),
  /** When it was first saved, as an ISO date. */
  added: v.string(),
  /** The file or folder to play, among the attempt's files. */
  path: v.optional(v.string()),
  noProgram: v.optional(v.string()),
});
export type Attempt = v.InferOutput<typeof Attempt>;

const CheckFields = v.looseObject({
  name: Name,
  status: v.picklist(["pass", "fail", "unknown"]),
  message: v.string(),
  transcript: v.string(),
});

/** marks.json: what the marker found in one attempt. */
export const Evidence = v.object({
  /** A digest of the terms under which it was played. */
  terms: v.string(),
  found: v.string(),
  checks: v.array(v.custom<Check>((value) => v.is(CheckFields, value))),
  sample: v.optional(v.string()),
});
export type Evidence = v.InferOutput<typeof Evidence>;

export const Judgement = v.object({ points: v.record(Name, Points), comment: v.string() });

/** teacher.json: the teacher's own judgement, and the digest of the work that it was made on. */
export const Review = v.object({ ...Judgement.entries, work: v.string() });
export type Review = v.InferOutput<typeof Review>;
