import fc from "fast-check";
import { expect, test } from "vitest";
import { contrast, inkOn, readableOn } from "./contrast";

const colours = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`);

test("contrast is measured as WCAG does", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54, 2);
});

test("whatever the colour, text on it and text in it can be read", () => {
  const property = fc.property(colours, colours, (colour, background) => {
    expect(contrast(inkOn(colour), colour)).toBeGreaterThanOrEqual(4.5);
    expect(contrast(readableOn(background, colour), background)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test("a colour that can be read is left as it is", () => {
  expect(readableOn("#ffffff", "#4549c9")).toBe("#4549c9");
});
