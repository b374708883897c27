import fc from "fast-check";
import { expect, test } from "vitest";
import { type DiffPiece, diffTexts, foldUnchanged } from "./diff-texts";

const textsOf = (pieces: DiffPiece[], ...kinds: string[]) =>
  pieces.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);

test.each([
  ["A cut costs £1,260.50 today.", "A cut costs £1,275.50 today.", "1,260.50", "1,275.50"],
  ["剪发每次60元，请提前预约。", "剪发每次65元，请提前预约。", "60", "65"],
  ["商品七天内可以退货。", "商品七天内不能退货。", "可以", "不能"],
  ["We store bikes.", "From ten pounds.", "We store bikes", "From ten pounds"],
  ["One.\r\nOpen Monday.\r\n", "One.\nOpen Tuesday.\n", "Monday", "Tuesday"],
])("marks whole words and figures: %j", (before, after, removed, added) => {
  const pieces = diffTexts(before, after);
  expect([textsOf(pieces, "removed"), textsOf(pieces, "added")]).toEqual([[removed], [added]]);
});

test.each(["\n", " "])("shows every change of a long text, and little else (joined by %j)", (between) => {
  const lines = Array.from({ length: 2_000 }, (_, number) => `Item ${number} is in stock.`);
  const changed = lines.with(3, "Item 3 is sold.").with(1_900, "Item 1900 is in Leeds.");
  const shown = foldUnchanged(diffTexts(lines.join(between), changed.join(between)));
  expect(textsOf(shown, "added")).toEqual(["sold", "Leeds"]);
  expect(shown.map(({ text }) => text).join("").length).toBeLessThan(600);
});

test("two long texts with nothing in common are shown whole", () => {
  const [before, after] = ["a", "b"].map((letter) => `${letter}\n`.repeat(2_000)) as [string, string];
  expect(diffTexts(before, after)).toEqual([
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ]);
});

test("both texts can be read back from their diff", () => {
  const text = fc.string({ unit: fc.constantFrom("cut", " ", "\n", "£6", "0", "退货", "。", "🙂"), maxLength: 40 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const pieces = diffTexts(before, after);
      expect(["removed", "added"].map((side) => textsOf(pieces, "same", side).join(""))).toEqual([before, after]);
    }),
    { seed: 1 },
  );
});
