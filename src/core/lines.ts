export const MAX_LINE = 4096;

/**
 * Splits text into lines as it arrives. A line over the limit comes out at once, cut and ended
 * with "…" so that it parses as nothing, and the rest of it is dropped.
 */
export class LineSplitter {
  /** The start of the next line, or null while the rest of a long one is being dropped. */
  private begun: string | null = "";

  constructor(private readonly limit = MAX_LINE) {}

  *push(chunk: string): Generator<string> {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
      if (this.begun !== null) yield this.finish(this.begun + chunk.slice(start, end));
      this.begun = "";
      start = end + 1;
    }
    if (this.begun === null) return;
    this.begun += chunk.slice(start);
    // One over the limit may yet turn out to be the first half of a CRLF.
    if (this.begun.length > this.limit + 1) yield* this.end();
  }

  *end(): Generator<string> {
    if (this.begun) yield this.finish(this.begun);
    this.begun = null;
  }

  private finish(text: string): string {
    const line = text.endsWith("\r") ? text.slice(0, -1) : text;
    return line.length > this.limit ? `${line.slice(0, this.limit)}…` : line;
  }
}

export async function* readLines(
  chunks: AsyncIterable<string>,
  limit = MAX_LINE,
): AsyncGenerator<string> {
  const splitter = new LineSplitter(limit);
  for await (const chunk of chunks) {
    for (const line of splitter.push(chunk)) yield line;
  }
  yield* splitter.end();
}
