import { readFileSync } from "node:fs";
import type { PageData } from "../../arena/results/highlights.ts";
import { headline } from "../../arena/results/phrasing.ts";
import type { FileKind } from "../io/whole-files.ts";

export const HTML: FileKind = {
  name: "an HTML page",
  opening: /^(<!--.*?-->\s*)*<(!doctype html|html|head|body)\b/is,
};

const TEMPLATE = "standings.html";
const SLOT = '<script id="data" type="application/json">';

/** The page that was built from web/standings/, with the data in it. `name` is what it is saved as. */
export function standingsPage(data: PageData, name: string): string {
  const page = readFileSync(new URL(TEMPLATE, import.meta.url), "utf8");
  // With no "<" in them, nothing that a bot printed or is called can close an element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const title = `${name}: ${headline(data.report)}`.replace(
    /[&<]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
  return page.replace(SLOT, () => SLOT + json).replace("<title>", () => `<title>${title} · `);
}

/** Only a page that was written with `--public` has no seed. In a JSON string, the quotes are escaped. */
export function isPublicPage(page: string): boolean {
  return page.includes('"seed":null', page.indexOf(SLOT));
}
