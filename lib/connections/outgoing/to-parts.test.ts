import fc from "fast-check";
import { expect, test } from "vitest";
import type { ReplyContent } from "@/lib/contracts/chat";
import { LOCALES } from "@/lib/contracts/locale";
import { TEMPLATE_KEYS, templateOf } from "@/lib/contracts/templates/reply-templates";
import { templatesAtDoor } from "@/lib/contracts/templates/templates-at-door";
import { toPlainText } from "./plain-text";
import { splitText } from "./split-text";
import { toParts } from "./to-parts";

const LIMITS = { messages: 5, hours: 48, textBytes: 2_048 };
const MENU = { textBytes: 1_024, items: 10, labelBytes: 128 };
const choices = ["Fees", "Hours"].map((label) => ({ label, message: `About ${label}` }));

function partsOf({ text, ...detail }: Partial<ReplyContent> & { text: string }, menu?: typeof MENU) {
  return toParts({ id: "m", role: "assistant", kind: "answer", text, detail }, { ...LIMITS, menu });
}

test.each([
  ["## Fees\n\n**Logo**: £900 & `VAT`\nDue now", "Fees\n\nLogo: £900 & VAT\nDue now"],
  ["- one\n- two\n\n3. three\n4. four", "· one\n· two\n\n3. three\n4. four"],
  ["见[价格](https://example.com/a?b=1&c=2)。", "见价格 https://example.com/a?b=1&c=2 。"],
  ["https://example.com/a or sam@example.com", "https://example.com/a or sam@example.com"],
  ["[Book](/book) [x](javascript:go) ![A map](map.png)", "Book http://localhost:3000/book x A map"],
  ["| Plan | Fee |\n|-|-|\n| Pro | £9 |\n| Max | £20 |", "· Plan: Pro; Fee: £9\n· Plan: Max; Fee: £20"],
  ["~~£12~~ £9, 2 \\* 3 \\<b\\> <i>x</i>", "£9, 2 * 3 <b> <i>x</i>"],
])("%j reads as plain text", (markdown, plain) => {
  expect(toPlainText(markdown, "en")).toBe(plain);
});

test("pieces fit, are whole characters, and lose nothing but space", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "汉", "🙂", "。", " ", "\n"), maxLength: 200 });
  const property = fc.property(text, fc.integer({ min: 4, max: 60 }), (whole, bytes) => {
    const pieces = splitText(whole, bytes);
    expect(pieces.every((piece) => piece && piece.isWellFormed() && Buffer.byteLength(piece) <= bytes)).toBe(true);
    expect(pieces.join("").replace(/\s/g, "")).toBe(whole.replace(/\s/g, ""));
  });
  fc.assert(property, { seed: 1 });
});

test("choices are a menu where one fits, else numbers, and words where a number means something else", () => {
  expect(partsOf({ text: "Pick.", choices }, MENU)[0]!.menu).toMatchObject([{ label: "Fees" }, { label: "Hours" }]);
  expect(partsOf({ text: "a".repeat(1_100), choices }, MENU)[0]!.text).toMatch(/\n1\. Fees\n2\. Hours$/);
  expect(partsOf({ text: "When?", choices, asking: "time" })[0]!.text).toMatch(/“About Fees” or “About Hours”/);
});

test("each source is named once", () => {
  const citation = { slug: "fees", title: "Fees", url: "https://example.com/fees", quote: "£9" };
  expect(partsOf({ text: "It is £9.", citations: [citation, citation] })).toEqual([
    { text: "It is £9.\n\nSource:\nFees https://example.com/fees" },
  ]);
});

test("no wording at a door speaks of what is not there, even when the owner's does", () => {
  const own = { bookingHowToConfirm: { zh: "请点卡片上的按钮" }, stop: { zh: "这个我不清楚。" } };
  const atDoor = templatesAtDoor(own, true);
  const wordings = LOCALES.flatMap((locale) => TEMPLATE_KEYS.map((key) => templateOf(atDoor, locale, key)));
  expect(
    wordings.filter((text) => /\b(card|form|button|tap|click)\b|卡片|表单|按钮|点[选击]|本站/i.test(text)),
  ).toEqual([]);
  expect([atDoor.stop?.zh, atDoor.stopUnsure?.zh]).toEqual(["这个我不清楚。", "这个我不清楚。"]);
});
