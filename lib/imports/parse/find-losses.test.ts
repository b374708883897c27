import { expect, test } from "vitest";
import { phonesIn, pricesIn } from "./figures";
import { findLosses } from "./find-losses";

test("an article that only adds Markdown has lost nothing", () => {
  const source = "Prices\nA service costs £1,200.50, or 35 €.\nRing 0113 496 0123\nZone\nNorth\n¥ 68";
  const article = `## Prices\n\n1. A [service](https://a.example/x_\\(1\\)) costs **£**1,200.50, or 35 €.
2. Ring [0113 496 0123](tel:+441134960123)\n\n| Zone |\n| --- |\n| North | ¥68 |`;
  expect(findLosses(source, article)).toEqual([]);
});

test("a changed price is shown beside what the article has", () => {
  expect(findLosses("A cup of tea in the garden costs £2.50.", "A cup of tea in the garden costs £250.")).toEqual([
    {
      kind: "priceMissing",
      source: "A cup of tea in the garden costs £2.50.",
      article: "A cup of tea in the garden costs £250.",
    },
  ]);
});

test("a lost price is noticed although another plan costs the same", () => {
  const warnings = findLosses("Solo\nSolo costs £20\nDuo\nDuo costs £20", "### Solo\n\nSolo costs £20");
  expect(warnings).toEqual([{ kind: "priceMissing", source: "Duo\nDuo costs £20", article: "Solo costs £20" }]);
});

test("a lost phone number is warned of", () => {
  expect(findLosses("欢迎光临\n预约请拨 138 0013 8000", "欢迎光临")).toMatchObject([{ kind: "phoneMissing" }]);
});

test("a large part is warned of, and a stray line is not", () => {
  const kept = "We mend bicycles of every make and age.";
  const part = "Frames are stripped and painted by hand in the workshop. ".repeat(3).trim();
  expect(findLosses(`${kept}\n${part}`, kept)).toEqual([{ kind: "textMissing", source: part, article: kept }]);
  expect(findLosses(`${kept}\nShare this`, kept)).toEqual([]);
});

test("prices and phone numbers are told from other figures", () => {
  expect(pricesIn("£5, $ 19.99, 1.200,50 €, 68元, 3万元, USD 40, £0.00, 24 months")).toEqual([
    "£5",
    "$ 19.99",
    "1.200,50 €",
    "68元",
    "3万元",
    "USD 40",
  ]);
  const phones = ["+44 20 7946 0123", "(212) 555-0100", "212.555.0100", "021-55550100", "400-820-8820", "13800138000"];
  expect(phonesIn(phones.join(" or "))).toEqual(phones);
  expect(phonesIn("2019-2024, 2024-03-05 09:00, 01234567, 0.123456789, 192.168.100.200, 1700000000")).toEqual([]);
});
