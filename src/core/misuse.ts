/** The error for a wrong call to the library. It shows the right one. */
export function misuse(expected: string, given: unknown, example: string): TypeError {
  return new TypeError(`Expected ${expected}, not ${describe(given)}. For example: ${example}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value)}`;
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "this object" : String(value);
}
