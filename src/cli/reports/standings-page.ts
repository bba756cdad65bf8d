import { readFileSync } from "node:fs";
import type { PageData } from "../../arena/results/highlights.ts";
import type { FileKind } from "../io/whole-files.ts";

export const HTML: FileKind = {
  name: "an HTML page",
  opening: /^(<!--.*?-->\s*)*<(!doctype html|html|head|body)\b/is,
};

const TEMPLATE = "standings.html";
const SLOT = '<script id="data" type="application/json">';

/** The page that was built from web/standings/, with the data in it. */
export function standingsPage(data: PageData): string {
  const page = readFileSync(new URL(TEMPLATE, import.meta.url), "utf8");
  // With no "<" in it, nothing that a bot printed can close the element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return page.replace(SLOT, () => SLOT + json);
}
