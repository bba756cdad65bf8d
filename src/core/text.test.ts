import { expect, test } from "vitest";
import { tenths } from "./text.ts";

test.each([
  [-0.04, "0.0"],
  [-0.06, "-0.1"],
  [-10, "-10.0"],
  [354.26, "354.3"],
])("%d is shown as %s", (figure, text) => expect(tenths(figure)).toBe(text));
