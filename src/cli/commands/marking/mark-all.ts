import { availableParallelism } from "node:os";
import type { Marks } from "../../../check/mark.ts";
import { onInterrupt } from "../../io/interrupts.ts";
import { warn } from "../../io/output.ts";
import { inParallel, progressBar } from "../../io/progress.ts";
import type { Publish } from "./publish.ts";

/** Marks several at a time. After Ctrl-C too, the marks so far are published. */
export async function markAll<Work>(
  works: Work[],
  mark: (work: Work) => Promise<Marks>,
  publish: Publish,
  jobs = availableParallelism(),
): Promise<Marks[]> {
  const bar = progressBar(works.length, "programs");
  const programs: Marks[] = [];
  let isPublished = false;
  function finish(): void {
    const { length } = programs.flat();
    if (isPublished || length === 0) return;
    isPublished = true;
    if (length < works.length) warn(`stopped with ${length} of ${works.length} marked`);
    publish(programs);
  }
  onInterrupt(finish);
  await inParallel(works, jobs, bar, async (work, place) => {
    programs[place] = await mark(work);
  });
  finish();
  return programs;
}
