import { TZDate } from "@date-fns/tz";
import { format } from "date-fns/format";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkWindow } from "@/lib/bookings/check-window";
import { resolveWindow } from "@/lib/bookings/resolve-window";
import { mergeWishes, type TimeWish } from "@/lib/bookings/time-wish";
import { localeOfText } from "@/lib/contracts/locale";
import type { CallBackPeriod } from "@/lib/contracts/settings/booking";
import { formatWindow } from "@/lib/i18n/format-window";
import { foldInPlace } from "../scan";
import { readTime } from "./read-time";

// Wednesday 14 October 2026, 10:20 in Shanghai.
const NOW = new Date("2026-10-14T02:20:00Z");
const ZONE = "Asia/Shanghai";

function read(text: string, { now = NOW, timeZone = ZONE, earlier = undefined as TimeWish | undefined } = {}) {
  const context = {
    now,
    timeZone,
    siteZone: "Europe/London",
    locale: localeOfText(text),
    earlier,
    expectsTime: !!earlier,
  };
  return readTime(foldInPlace(text), context).wish;
}

function windowOf(wish: TimeWish, { now = NOW, timeZone = ZONE, callBackHours = [] as CallBackPeriod[] } = {}) {
  return resolveWindow(wish, timeZone, { callBackHours, timeZone }, now);
}

function shown(wish: TimeWish | null, callBackHours: CallBackPeriod[] = []) {
  const { startsAt, endsAt } = windowOf(wish!, { callBackHours });
  if (!startsAt) return "any";
  return `${format(new TZDate(startsAt, ZONE), "MM-dd HH:mm")}-${format(new TZDate(endsAt!, ZONE), "HH:mm")}`;
}

test.each([
  [
    "10-15 15:00-15:30",
    [
      "tomorrow at 3",
      "3pm tomorrow",
      "Tomorrow 3",
      "tmrw 15:00",
      "tomorrow at three",
      "3 o'clock tomorrow afternoon",
      "Thursday at 3 p.m.",
      "15 October at 3",
      "Oct 15th, 3pm",
      "the 15th at 3",
      "15/10 at 3",
      "2026-10-15T15:00",
      "明天下午三点",
      "明天3点",
      "明天下午３點",
      "明日15时",
      "周四三点钟",
      "10月15日下午3点",
      "十月十五号15：00",
      "15号下午三点左右",
    ],
  ],
  [
    "10-15 15:30-16:00",
    [
      "tomorrow at 3:30",
      "tomorrow 3.30pm",
      "half past three tomorrow",
      "tomorrow at 330pm",
      "明天下午三点半",
      "明天15点30分",
    ],
  ],
  ["10-15 09:45-10:15", ["tomorrow at quarter to ten", "明早九点三刻", "明天上午9点45"]],
  ["10-15 03:00-03:30", ["tomorrow at 3am", "tomorrow 03:00", "明天凌晨三点"]],
  ["10-15 12:00-12:30", ["tomorrow at noon", "tomorrow at 12", "明天中午12点"]],
  ["10-15 13:00-13:30", ["明天中午一点", "明天一点", "tomorrow at one"]],
  ["10-15 09:00-12:00", ["tomorrow morning", "明天上午", "明早", "tomorrow before noon"]],
  ["10-15 09:00-18:00", ["tomorrow", "any time tomorrow", "明天都可以", "明天随时"]],
  ["10-15 09:00-11:00", ["tomorrow before 11", "明天11点之前"]],
  [
    "10-15 14:00-16:00",
    [
      "tomorrow between 2 and 4",
      "tomorrow 2-4pm",
      "tomorrow from 2 to 4",
      "明天下午两点到四点",
      "明天2到4点之间",
      "tomorrow after 2 and before 4",
    ],
  ],
  ["10-15 11:00-13:00", ["tomorrow 11-1pm", "tomorrow 11 to 1", "明天上午十一点到下午一点"]],
  [
    "10-16 16:00-18:00",
    ["Friday after 4", "any time after 4 on Fri", "周五四点以后", "星期五下午4点之后", "禮拜五四點以後"],
  ],
  ["10-16 09:00-18:00", ["the day after tomorrow", "后天", "後天", "in two days", "两天后", "this Friday", "本周五"]],
  [
    "10-20 09:00-12:00",
    [
      "下周二上午",
      "下週二早上",
      "next Tuesday morning",
      "Tuesday morning",
      "Tuesday next week in the morning",
      "下个星期二上午",
    ],
  ],
  ["10-23 09:00-18:00", ["next Friday", "下周五", "a week from Friday"]],
  ["10-21 09:00-09:30", ["Wednesday at 9", "周三九点"]],
  ["10-14 20:00-20:30", ["tonight at 8", "今晚八点", "8 in the evening"]],
  ["10-14 10:20-12:00", ["this morning", "mornings", "今天上午"]],
  ["10-14 16:00-18:00", ["after 4", "4点以后"]],
  ["10-15 09:00-09:30", ["at 9", "9am"]],
  ["10-14 10:20-12:20", ["ASAP", "as soon as possible", "right now", "尽快", "馬上"]],
  ["10-14 10:50-11:20", ["in half an hour", "in 30 minutes", "半小时后"]],
  ["10-17 09:00-18:00", ["at the weekend", "周末"]],
  ["10-19 09:00-18:00", ["next week", "下周"]],
  ["10-15 16:00-16:30", ["tomorrow 9am UK time", "tomorrow at 9 your time", "明天北京时间下午四点"]],
  ["any", ["any time", "Anytime", "whenever", "随时", "隨時都可以", "什么时候都行", "都行"]],
])("%s", (expected, spellings) => {
  for (const text of spellings) expect.soft(read(text) && shown(read(text)), text).toBe(expected);
});

test.each([
  "we have 3 shops",
  "a stall at 3 locations",
  "便宜一点",
  "有一点问题",
  "May I ask",
  "good morning",
  "£3.50",
  "下午好，",
])("%s names no time", (text) => expect(read(text)).toBeNull());

test.each(["31 February", "2月30日", "tomorrow at 25:00", "13/13"])("%s does not exist", (text) =>
  expect(read(text)?.impossible).toBe(true),
);

test.each([
  "yesterday at 3",
  "today at 9",
  "last Friday",
  "12 October",
  "1 March 2020",
  "昨天下午三点",
  "今天早上八点",
  "上周五",
])("%s is left in the past for the gate", (text) =>
  expect(checkWindow(windowOf(read(text)!), { callBackHours: [], timeZone: ZONE }, NOW)?.text.en).toMatch(/passed/),
);

test("3/4 has two readings in English and one in Chinese", () => {
  expect(read("3/4 at 10")?.either).toEqual([new Date("2027-03-04"), new Date("2027-04-03")]);
  expect(shown(read("3/4 上午十点"))).toBe("03-04 10:00-10:30");
});

test.each([
  ["tomorrow at 3", "no, Friday", "10-16 15:00-15:30"],
  ["Friday at 3", "make it 4", "10-16 16:00-16:30"],
  ["Friday at 7pm", "8", "10-16 20:00-20:30"],
  ["周五下午三点", "改成上午", "10-16 09:00-12:00"],
  ["Friday at 3", "Monday, any time", "10-19 09:00-18:00"],
  ["Friday at 3", "any time", "any"],
])("%s, then %s", (first, second, expected) => {
  const earlier = read(first)!;
  expect(shown(mergeWishes(earlier, read(second, { earlier })!))).toBe(expected);
});

describe("zones", () => {
  test("a date beyond a change of the clocks is read on that day's clock", () => {
    const then = { now: new Date("2026-10-30T16:00:00Z"), timeZone: "America/New_York" };
    expect(windowOf(read("2 November at 9", then)!, then).startsAt).toEqual(new Date("2026-11-02T14:00:00Z"));
  });

  test("tomorrow is the visitor's tomorrow", () => {
    const there = { timeZone: "America/Los_Angeles" };
    expect(windowOf(read("tomorrow at 3", there)!, there).startsAt).toEqual(new Date("2026-10-14T22:00:00Z"));
  });

  test("a window, once spelled out, reads back as itself in any zone and either language", () => {
    const zones = fc.constantFrom(
      "Australia/Melbourne",
      "Australia/Lord_Howe",
      "America/New_York",
      "Asia/Kolkata",
      "Europe/London",
    );
    fc.assert(
      fc.property(
        zones,
        fc.integer({ min: 1, max: 400 }),
        fc.integer({ min: 16, max: 84 }),
        fc.constantFrom("en", "zh"),
        (timeZone, days, quarters, locale) => {
          const startsAt = new Date(+new TZDate(2026, 9, 15 + days, 0, quarters * 15, timeZone));
          const endsAt = new Date(+startsAt + 2 * 3_600_000);
          const spelled = formatWindow(startsAt, endsAt, timeZone, locale);
          expect(windowOf(read(spelled, { timeZone })!, { timeZone }), spelled).toEqual({ startsAt, endsAt });
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});

test("with call-back hours, a wish that names no day takes the next open one", () => {
  const fridays = [{ days: [5], from: "10:00", to: "16:00" }];
  expect(shown(read("asap"), fridays)).toBe("10-16 10:00-16:00");
  expect(shown(read("at 3"), fridays)).toBe("10-16 15:00-15:30");
});
