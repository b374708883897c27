import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { survives } from "@/tests/support/check-page";

const holds = <Values>(property: fc.IAsyncProperty<Values>) => fc.assert(property, { seed: 12, numRuns: 40 });

/** For each kind: sentences with a gap, and what may fill it. No two fillings mean the same. */
const KINDS: Record<string, [frames: string[], fillings: string[]][]> = {
  ordinal: [
    [
      ["We are closed on the _ Monday of the month.", "The market is held on the _ Saturday in June."],
      ["first", "second", "third", "last"],
    ],
    [
      ["每月_周一闭馆。", "市集在六月的_周六举办。"],
      ["第一个", "第二个", "最后一个"],
    ],
  ],
  day: [
    [
      ["We open from 9am to 5pm _.", "_, lunch costs £8.", "Parking is free _.", "_ we open at 8am and close at 6pm."],
      ["on weekdays", "at weekends", "on Fridays", "on public holidays"],
    ],
    [
      ["_9点到17点营业。", "_，午餐每份30元。", "停车场_免费。"],
      ["工作日", "周末", "周五", "节假日"],
    ],
  ],
  period: [
    [
      ["The terrace is open _.", "_, a room costs £90.", "Tours run daily, _."],
      ["in summer", "in winter", "during term", "until March", "after Easter"],
    ],
    [
      ["露台_开放。", "_，房价为400元。"],
      ["夏季", "冬季", "暑假期间", "春节前", "春节后"],
    ],
  ],
  unit: [
    [
      ["Bags of 20 _ travel free.", "The limit is 5 _."],
      ["kg", "lb", "litres", "hours", "working days"],
    ],
    [
      ["行李限20_。", "每单最多5_。"],
      ["公斤", "斤", "升", "小时", "人"],
    ],
  ],
  "per what": [
    [
      ["A desk costs £20 _.", "We charge £3 _ for storage."],
      ["per day", "a month", "per person", "per visit", "per item"],
    ],
    [
      ["工位_200元。", "寄存费为_5元。"],
      ["每天", "每月", "每人", "每次", "每箱"],
    ],
  ],
  "for whom": [
    [
      ["Entry is free _.", "_, a ticket costs £4.", "We run a repair class _."],
      ["for members", "for students", "for nurses", "for new customers"],
    ],
    [
      ["_免费入场。", "_可享八折，并获赠饮料。", "我们为_提供维修课。"],
      ["会员", "学生", "教师", "新用户"],
    ],
  ],
  bound: [
    [
      ["A repair costs _ £40.", "Delivery takes _ 3 days."],
      ["at least", "up to", "about"],
    ],
    [
      ["维修费_200元。", "配送_需要3天。"],
      ["至少", "最多", "大约"],
    ],
  ],
  condition: [
    [
      ["We refund the deposit _.", "_, we refund the deposit."],
      ["if the item is unused", "if the item is faulty", "unless the item is faulty", "once the keys are back"],
    ],
    [
      ["_，我们退还押金。", "押金_退还。"],
      ["如果商品未拆封", "如果商品损坏", "在退房后", "在退房前"],
    ],
  ],
  exception: [
    [
      ["The pool is open daily, _.", "We deliver everywhere (_)."],
      ["except on Mondays", "except in January", "but not on Sundays", "but only in summer"],
    ],
    [
      ["泳池每天开放，_。", "全国包邮（_）。"],
      ["周一除外", "节假日除外", "仅限会员"],
    ],
  ],
  place: [
    [
      ["Delivery is free _.", "Dogs are welcome _.", "_ we open at 9am."],
      ["in London", "in Leeds", "in the garden", "at the north gate"],
    ],
    [
      ["_免费配送。", "宠物可以进入_。", "_9点开门。"],
      ["上海", "海口", "北门店", "花园区"],
    ],
  ],
  antonym: [
    [
      ["We take _ dogs.", "_ bookings cost £5.", "The lift is for _ guests."],
      ["small", "large", "early", "late", "new", "returning"],
    ],
    [
      ["我们接待_团体。", "_课程收费50元。"],
      ["大型", "小型", "线上", "线下", "室内", "室外"],
    ],
  ],
};

const fill = (frame: string, filling: string) =>
  frame.replace("_", filling).replace(/^[ ,，]+|\(\)|（）|,(?= \.)|，(?=。)/g, "");

describe.each(Object.entries(KINDS))("%s", (_kind, languages) => {
  test.each([0, 1])(
    "in language %i, a sentence survives whole, and not with it dropped, added or changed",
    (language) => {
      const [frames, fillings] = languages[language]!;
      const two = fc.shuffledSubarray(fillings, { minLength: 2, maxLength: 2 });
      return holds(
        fc.asyncProperty(fc.constantFrom(...frames), two, async (frame, [one, other]) => {
          const [page, changed, bare] = [fill(frame, one!), fill(frame, other!), fill(frame, "")];
          expect(await survives(page, page), page).toBe(true);
          for (const [source, wording] of [
            [page, changed],
            [page, bare],
            [bare, page],
          ] as const)
            expect(await survives(source, wording), `${source} → ${wording}`).toBe(false);
          // A second line that holds the other filling lends it to nothing.
          const lender = language === 0 ? `Tea is served ${other}.` : `${other}供应茶水。`;
          expect(await survives(`${page}\n\n${lender}`, changed), `${page} ${lender} → ${changed}`).toBe(false);
        }),
      );
    },
  );
});

test.each([
  [
    ["Ann", "Bob", "Leeds Hall", "Acme"],
    [
      "1 reports to 2.",
      "1 supplies 2 with paper.",
      "The bus runs from 1 to 2.",
      "1 teaches piano and 2 teaches violin.",
      "We recommend 1, not 2.",
    ],
  ],
  [
    ["张伟", "李娜", "西湖店", "Acme"],
    ["1向2汇报。", "班车从1开往2。", "1负责钢琴，2负责小提琴。", "1比2便宜。"],
  ],
])("two names never change places: %j", (names, frames) =>
  holds(
    fc.asyncProperty(
      fc.constantFrom(...frames),
      fc.shuffledSubarray(names, { minLength: 2 }),
      async (frame, [one, other]) => {
        const [page, swapped] = [
          frame.replace("1", one!).replace("2", other!),
          frame.replace("1", other!).replace("2", one!),
        ];
        expect([await survives(page, page), await survives(page, swapped)], page).toEqual([true, false]);
      },
    ),
  ),
);

test.each([
  [
    ["Basic", "Studio", "Grand"],
    ["Adults", "Children", "Weekends"],
    (row: string, column: string, price: number) => `For ${column.toLowerCase()}, ${row} costs £${price}.`,
    (price: number) => `£${price}`,
  ],
  [
    ["基础版", "专业版", "旗舰版"],
    ["成人", "儿童", "周末"],
    (row: string, column: string, price: number) => `${row}的${column}价格是${price}元。`,
    (price: number) => `${price}元`,
  ],
])("a figure in a table belongs to its row and its column: %j", (rows, columns, word, cell) => {
  const prices = fc.uniqueArray(fc.integer({ min: 2, max: 900 }), { minLength: 9, maxLength: 9 });
  return holds(
    fc.asyncProperty(prices, fc.nat(8), fc.nat(8), async (values, place, given) => {
      const lines = rows.map(
        (row, at) =>
          `| ${row} | ${values
            .slice(at * 3, at * 3 + 3)
            .map(cell)
            .join(" | ")} |`,
      );
      const table = [`| | ${columns.join(" | ")} |`, "|---|---|---|---|", ...lines].join("\n");
      const say = (at: number) => word(rows[Math.floor(place / 3)]!, columns[place % 3]!, values[at]!);
      expect([await survives(table, say(place)), await survives(table, say(given))]).toEqual([true, given === place]);
    }),
  );
});
