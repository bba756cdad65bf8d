// What the page of a saved marking and its server say to each other.

import type { CheckName } from "../assignment/points.ts";
import type { Check } from "../decide.ts";

export interface ClassView {
  title: string;
  /** Whether the work came from a site that imports a gradebook. */
  hasGradebook: boolean;
  /** What the command was told that full marks are. */
  outOf?: number | undefined;
  checks: { name: CheckName; worth: number }[];
  students: StudentRow[];
}

export interface StudentRow {
  /** Names the student in a URL. */
  key: string;
  name: string;
  id?: string | undefined;
  isLate?: boolean | undefined;
  /** The marker's own, in the order of the class's checks. */
  statuses: Check["status"][];
  points: number;
  possible: number;
  /** Some points rest on an `unknown` that the teacher has not settled. */
  isUndecided: boolean;
  /** The teacher's marks or comment were for work that has since been replaced. */
  needsAnotherLook: boolean;
}

export interface StudentView {
  row: StudentRow;
  found: string;
  /** `exchange` is the whole run behind a mark whose transcript is cut or empty. */
  checks: (Check & { exchange?: string | undefined })[];
  comment: string;
  files: { path: string; text: string }[];
}

/** The teacher's own points and comment for one student. */
export interface Judgement {
  points: Partial<Record<CheckName, number>>;
  comment: string;
}
