import fc from "fast-check";
import { expect, test } from "vitest";
import { localeOfText } from "@/lib/contracts/locale";
import { DEFAULT_SETTINGS } from "@/lib/settings/default-settings";
import { readSaid } from "./read-said";
import { readShortAnswer } from "./short-answers";

function read(message: string) {
  const settings = { ...DEFAULT_SETTINGS, phoneRegion: "GB" };
  const now = new Date("2026-10-14T09:20:00Z");
  return readSaid(message, { now, timeZone: "UTC", siteZone: "UTC", locale: localeOfText(message), settings });
}

test.each([
  ["My name is Ann Smith and my number is 020 7946 0958", "Ann Smith"],
  ["Name: Ann Smith. Phone: 020 7946 0958", "Ann Smith"],
  ["Ann Smith, ann@example.com, any time", "Ann Smith"],
  ["联系人：王芳，电话：13800138000", "王芳"],
  ["我是陳小明電話13800138000", "陳小明"],
  ["It's Thursday that suits me", undefined],
  ["I'm Interested in a logo, 020 7946 0958", undefined],
  ["I'm Calling from Leeds", undefined],
  ["I'm Irving, 020 7946 0958", "Irving"],
  ["Sure, 020 7946 0958", undefined],
  ["我是学生，13800138000", undefined],
])("the name in %s", (message, name) => expect(read(message).name).toBe(name));

test.each([
  ["Could someone ring me?", true],
  ["Don't phone, email me instead", true],
  ["方便给我回个电话吗", true],
  ["How does a call-back work?", false],
  ["Please don't call me", false],
  ["不用给我打电话", false],
])("whether %s asks to be contacted", (message, asks) => expect(read(message).asks).toBe(asks));

test.each([
  ["Yes, that's right!", "bare"],
  ["好的，沒問題", "bare"],
  ["Never mind.", "drop"],
  ["算了吧", "drop"],
  ["yes, but do you ship abroad?", null],
  ["How do I cancel a subscription?", null],
])("%s as a short answer", (message, answer) => expect(readShortAnswer(message)).toBe(answer));

test("whatever is typed, a name and a topic are cut from it", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "call me ",
      "about ",
      "my name is ",
      "我叫",
      "關於",
      "明天",
      "at 3",
      "020 7946 0958",
      ", ",
      " not ",
      "下午",
      "İ",
      "㍿",
      "😀",
      "31 May",
      "/",
    ),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const message = pieces.join("");
      const { name = "", topic = "", remark = "" } = read(message);
      for (const words of [name, topic, remark]) expect(message.includes(words) && words.isWellFormed()).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("details at either end of a very long message are read", () => {
  const list = Array.from({ length: 250 }, (_, index) => `part ${48_000_000 + index * 7}`).join(" ");
  expect(read(`${list}. Call me on 020 7946 0958`).contacts).toContain("+442079460958");
  expect(read(`Call me on 020 7946 0958. ${list}`).contacts).toContain("+442079460958");
  const story = "we have been thinking of a new look for the shop ".repeat(40);
  expect(read(`Call me tomorrow at 3pm. ${story}`).time?.range?.from).toBe(15 * 60);
  expect(read(`${story}. Call me tomorrow at 3pm`).time?.range?.from).toBe(15 * 60);
});
