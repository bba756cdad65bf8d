import { once } from "node:events";
import { readFileSync } from "node:fs";
import { marksOf } from "../../check/saved/entry.ts";
import type { Terms } from "../../check/saved/format.ts";
import { Refusal } from "../../core/refusal.ts";
import { write } from "../io/output.ts";
import { openInBrowser } from "../io/saved/browser.ts";
import { servePrivately } from "../io/saved/private-server.ts";
import { Routes } from "../io/saved/routes.ts";
import { Store } from "../io/saved/store.ts";
import { publisher, type ReportOptions, warnOfUnfinished } from "./marking/publish.ts";

const PAGE = "marks.html";

interface MarksOptions extends ReportOptions {
  port?: number;
  open: boolean;
}

export async function marks(folder: string, options: MarksOptions): Promise<void> {
  const store = new Store(folder);
  const terms = store.terms();
  if (store.entries(terms).length === 0) throw new Refusal(`'${folder}' holds no students yet`);
  const { json, csv, gradebook, feedback } = options;
  const isReport = [json, csv, gradebook, feedback].some((option) => option !== undefined);
  if (isReport) report(store, terms, options);
  else await servePage(store, options);
}

function report(store: Store, terms: Terms, options: ReportOptions): void {
  const entries = store.entries(terms);
  const people = entries.map((entry) => store.submissionOf(entry));
  const publish = publisher(people, terms, options);
  warnOfUnfinished(entries, terms);
  publish(entries.map((entry) => marksOf(entry, terms)));
}

async function servePage(store: Store, options: MarksOptions): Promise<void> {
  const page = readFileSync(new URL(PAGE, import.meta.url), "utf8");
  const routes = new Routes(store, options);
  const { server, url } = await servePrivately(page, (asked) => routes.answer(asked), options.port);
  write(`The marks are at ${url} (Ctrl-C stops it)\n`);
  if (options.open && process.stdout.isTTY) openInBrowser(url);
  await once(server, "close");
}
