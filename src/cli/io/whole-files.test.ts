import { expect, test } from "vitest";
import { scratch } from "../../../test/rps.ts";
import { readText } from "./whole-files.ts";

test.each(["utf8", "utf16le"])("text is read after the byte-order mark of %s", (encoding) => {
  expect(readText(scratch("a.txt", Buffer.from("\uFEFFÉgalité", encoding)))).toBe("Égalité");
});
