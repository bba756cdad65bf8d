// What the page of a saved marking can ask for. Each request reads the folder afresh, since
// `rps check` may be adding to it.

import { parse } from "node:path";
import { type Entry, marksOf, reviewOf, rowOf, viewOf } from "../../../check/saved/entry.ts";
import { Judgement, type Terms } from "../../../check/saved/format.ts";
import type { ClassView } from "../../../check/saved/view.ts";
import { worthIn } from "../../../check/tally.ts";
import { Refusal } from "../../../core/refusal.ts";
import { outOf } from "../../arguments.ts";
import { feedbackZip, gradebookFile, type SiteOptions } from "../marks-files.ts";
import { parseJson } from "./json-files.ts";
import { failure, type Reply, type Request } from "./private-server.ts";
import type { Store } from "./store.ts";
import { shownFiles } from "./work.ts";

export class Routes {
  /** The digest of the work that the page last showed for each student. */
  private readonly shown = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly settings: SiteOptions,
  ) {}

  answer({ method, path, query, body }: Request): Reply {
    const terms = this.store.terms();
    const asked = `${method} ${path}`;
    if (asked === "GET class") return json(this.classView(terms));
    if (asked === "GET gradebook.csv") return this.gradebook(terms, query);
    if (asked === "GET feedback.zip") return this.feedback(terms, query);
    const key = this.store.keys().find((each) => path === `students/${each}`);
    const entry = key && this.store.entry(key, terms);
    if (!entry) return failure(404, "There is no such student or page.");
    if (method === "GET") return this.show(entry, terms);
    if (method === "PUT") return this.judge(entry, terms, body);
    return failure(405, "Use GET or PUT.");
  }

  private classView(terms: Terms): ClassView {
    const entries = this.store.entries(terms);
    return {
      title: parse(terms.title).name,
      hasGradebook: this.hasGradebook(entries, terms),
      outOf: this.settings.outOf,
      checks: terms.checks,
      students: entries.map((entry) => rowOf(entry, terms)),
    };
  }

  private hasGradebook(entries: Entry[], terms: Terms): boolean {
    const programs = entries.map((entry) => marksOf(entry, terms));
    try {
      gradebookFile(programs, worthIn(terms), terms.title, this.settings);
      return true;
    } catch {
      return false;
    }
  }

  private show(entry: Entry, terms: Terms): Reply {
    this.shown.set(entry.key, entry.work);
    return json(viewOf(entry, terms, shownFiles(this.store.filesOf(entry))));
  }

  private judge(entry: Entry, terms: Terms, body: string): Reply {
    const judgement = parseJson(body, Judgement, "that is not points and a comment");
    // If a resubmission came in while the old work was on screen, it still needs another look.
    const work = this.shown.get(entry.key) ?? entry.work;
    const review = reviewOf({ ...entry, work }, terms, judgement);
    this.store.saveReview(entry, review);
    return json(rowOf({ ...entry, review }, terms));
  }

  private gradebook(terms: Terms, query: URLSearchParams): Reply {
    const title = parse(terms.title).name;
    const settings = this.settingsWith(query);
    const { text } = gradebookFile(this.programs(terms), worthIn(terms), title, settings);
    return download("gradebook.csv", "text/csv; charset=utf-8", text);
  }

  private feedback(terms: Terms, query: URLSearchParams): Reply {
    const zip = feedbackZip(this.programs(terms), worthIn(terms), this.settingsWith(query));
    return download("feedback.zip", "application/zip", zip);
  }

  private programs(terms: Terms) {
    return this.store.entries(terms).map((entry) => marksOf(entry, terms));
  }

  private settingsWith(query: URLSearchParams): SiteOptions {
    const given = query.get("out-of");
    if (given === null) return this.settings;
    try {
      return { ...this.settings, outOf: outOf(given) };
    } catch (error) {
      throw new Refusal(`marks cannot be out of '${given}'. ${(error as Error).message}`);
    }
  }
}

function json(value: object): Reply {
  return { type: "application/json", body: JSON.stringify(value) };
}

function download(name: string, type: string, body: Reply["body"]): Reply {
  return { type, body, headers: { "Content-Disposition": `attachment; filename="${name}"` } };
}
