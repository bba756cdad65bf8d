// Recognises the crashes that confinement brings about.

import { OUT_OF_MEMORY } from "../../programs/confinement/memory.ts";
import type { Reply } from "./run.ts";

const REFUSED = /No such file|ENOENT|NoSuchFile|[Rr]ead-only file system|Operation not permitted/;
/** Matches '/home/ann/a.txt', "../a.txt", and Java's "Exception: /home/ann/a.txt". */
const OUTSIDE_PATH = /(?<=['"])(\.\.)?\/[^'"]+|(?<=Exception: )(\.\.)?\/[^(:]+/;
/** Python's and Node's ways to ask the system for its list of users. */
const ACCOUNTS = /\bgetlogin\(|\bgetpwuid\(|uv_os_get_passwd/;

/** Paths into the program's own folders must have been shortened first. */
export function withCauseNamed(reply: Reply): Reply {
  if (reply.stop !== "crashed") return reply;
  // An interpreter's own report has timings in it, so marks would not repeat.
  if (OUT_OF_MEMORY.test(reply.log)) return { ...reply, stop: "out-of-memory", log: "" };
  if (ACCOUNTS.test(reply.log))
    return { ...reply, stop: "unfit", log: "It looks up its user's account, which is hidden." };
  const refusal = reply.log.split("\n").find((line) => REFUSED.test(line));
  const path = refusal?.match(OUTSIDE_PATH)?.[0].trim();
  if (!path) return reply;
  const log = `It uses '${path}', which is outside its folder. With --unconfined it could do that, and anything else that you can.`;
  return { ...reply, stop: "unfit", log };
}
