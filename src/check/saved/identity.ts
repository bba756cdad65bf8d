// What counts as the same student, the same terms, and the newer attempt.

import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import type { Submission } from "../../programs/program.ts";
import type { Attempt, Terms } from "./format.ts";

export function digestOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}

/** A name that suits a folder and a URL. Work from no site is known by its file's or folder's name. */
export function keyOf({ name, student }: Submission): string {
  const identity = student ? `${student.site} ${student.id}` : basename(resolve(name));
  const words = identity.toLowerCase().match(/[a-z\d]+/g) ?? ["student"];
  return `${words.join("-").slice(0, 30)}-${digestOf(identity).slice(0, 8)}`;
}

/** Covers all that can change what the marker finds. */
export function termsDigest({ assignment, wording, seed, checks, unconfined }: Terms): string {
  const names = checks.map(({ name }) => name);
  const terms = [assignment, wording, seed, names];
  return digestOf(JSON.stringify(unconfined ? [...terms, "unconfined"] : terms));
}

/** Goes by the site's own order where it gives one, and else by which was saved later. */
export function isNewer(a: Attempt, b: Attempt): boolean {
  const [ours, theirs] = [a.student?.attempt, b.student?.attempt];
  return ours && theirs && ours !== theirs ? ours > theirs : a.added > b.added;
}
