// Reads the lines of one file, and refuses a file that is not a record that we understand.

import { Refusal } from "../core/refusal.ts";
import { parseLine, type Reading, VERSION } from "./record.ts";

/** A title or a code fence may come first, but not more lines than this. */
const MAX_PREAMBLE = 100;

/** Ways in which a record is often saved again, each known by one line. */
const MISHAPS: [sign: RegExp, cause: string][] = [
  [
    /^\[\s*(\{|\]$|$)/,
    "is a JSON array. A record has one object on each line, as jq -c '.[]' writes it",
  ],
  [
    /^"format"\s*:\s*"rps"/,
    "is pretty-printed JSON. A record has one object on each line, as jq -c writes it",
  ],
  [/\r.*"format"/s, "has lines that end in CR alone. Save it with LF or CRLF"],
];

export class RecordReader {
  line = 0;
  /** Whether a whole line has shown this to be a record. */
  recognised = false;
  private strangers = 0;

  constructor(readonly file: string) {}

  read(text: string): Exclude<Reading, { kind: "newer" }> {
    const reading = parseLine(text);
    this.line++;
    if (reading.kind === "newer") {
      const versions = `version ${reading.version}, and this rps reads up to ${VERSION}`;
      throw new Refusal(`${this.file}:${this.line} is in a newer record format: ${versions}`);
    }
    if (reading.kind === "foreign" || reading.kind === "torn")
      this.question(text.trim(), reading.kind);
    this.recognised ||= reading.kind === "entry" || reading.kind === "invalid";
    return reading;
  }

  /** Call after the last line. */
  end(): void {
    if (!this.recognised && this.strangers > 0)
      throw new Refusal(`'${this.file}' is not an rps record (JSON Lines in UTF-8)`);
  }

  private question(text: string, kind: "foreign" | "torn"): void {
    if (this.recognised) return;
    const cause = MISHAPS.find(([sign]) => sign.test(text))?.[1];
    if (cause) throw new Refusal(`'${this.file}' ${cause}.`);
    if (kind === "foreign" && ++this.strangers > MAX_PREAMBLE) this.end();
  }
}
