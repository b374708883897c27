import fc from "fast-check";
import { describe, expect, test } from "vitest";
import pages from "@/tests/fixtures/check/pages.json";
import rewordings from "@/tests/fixtures/check/rewordings.json";
import { checkPage, survives } from "@/tests/support/check-page";
import { tidyWording } from "./check-form";

const holds = <Values>(property: fc.IAsyncProperty<Values>) => fc.assert(property, { seed: 7, numRuns: 100 });

// The check was built with these in view, so they guard against losses and do not predict other text.
describe.each(["en", "zh"] as const)("model-labelled rewordings, %s", (language) => {
  for (const [name, { [language]: set }] of Object.entries(rewordings)) {
    test(`at least four in five of the ${name} set survive`, async ({ annotate }) => {
      const kept = (await Promise.all(set.map(([source, wording]) => survives(source!, wording!)))).filter(Boolean);
      await annotate(`${kept.length} of ${set.length} survive`);
      expect(kept.length / set.length).toBeGreaterThanOrEqual(0.8);
    });
  }

  const pairs = Object.values(rewordings).flatMap((set) => set[language]) as [string, string][];
  const anyWording = fc.constantFrom(
    ...pairs.flatMap(([source, wording]) => [[source, source] as const, [source, tidyWording(wording)] as const]),
  );
  const matchesOf = (pattern: RegExp) =>
    anyWording
      .filter(([, wording]) => wording.search(pattern) >= 0)
      .chain(([source, wording]) =>
        fc.constantFrom(...wording.matchAll(pattern)).map((match) => ({ source, wording, match })),
      );
  const replaced = (text: string, { index, 0: old }: RegExpExecArray, by: string) =>
    text.slice(0, index) + by + text.slice(index + old.length);

  test("none survives with a digit changed", () =>
    holds(
      fc.asyncProperty(matchesOf(/\d/g), fc.integer({ min: 1, max: 9 }), async ({ source, wording, match }, step) => {
        expect(await survives(source, replaced(wording, match, String((Number(match[0]) + step) % 10)))).toBe(false);
      }),
    ));

  test("none survives with two numbers swapped", () =>
    holds(
      fc.asyncProperty(matchesOf(/(?<![\d.,])(?=(\d+)(\D+)(\d+))\d+/g), async ({ source, wording, match }) => {
        const [, one, between, other] = match as unknown as string[];
        // "2027 March 14" is still the same day.
        fc.pre(one !== other && !/^ March $|^, $/.test(between!));
        expect(await survives(source, wording.replace(one! + between + other, other! + between + one))).toBe(false);
      }),
    ));

  test("none survives with a day, month, unit, currency or address changed", () => {
    const rings = [
      ["Monday", "Tuesday", "Friday", "Saturday", "Sunday"],
      ["March", "June", "December"],
      ["minutes", "hours", "days", "weeks", "months", "years"],
      ["£", "$", "€"],
      ["example.com", "example.org"],
      ["周一", "周二", "周五", "周六", "周日"],
      ["分钟", "小时", "个工作日", "个月"],
      ["元", "美元"],
    ];
    const anyMember = new RegExp(rings.flat().join("|").replace(/[$.]/g, "\\$&"), "g");
    return holds(
      fc.asyncProperty(matchesOf(anyMember), fc.nat(), async ({ source, wording, match }, pick) => {
        const others = rings.find((ring) => ring.includes(match[0]))!.filter((other) => other !== match[0]);
        expect(await survives(source, replaced(wording, match, others[pick % others.length]!))).toBe(false);
      }),
    );
  });

  test("none survives with a negation added", () =>
    holds(
      fc.asyncProperty(
        matchesOf(language === "en" ? / /g : /(?<=\p{Script=Han})(?=\p{Script=Han})/gu),
        fc.nat(2),
        async ({ source, wording, match }, pick) => {
          const negation = (language === "en" ? [" not ", " never ", " no "] : ["不", "没有", "无法"])[pick]!;
          expect(await survives(source, replaced(wording, match, negation))).toBe(false);
        },
      ),
    ));

  test("none survives with a negation dropped", () =>
    holds(
      fc.asyncProperty(
        matchesOf(/\b(?:not|never|no|without) |n't|(?<=can)not|无法|没有|不/g),
        async ({ source, wording, match }) => {
          expect(await survives(source, replaced(wording, match, ""))).toBe(false);
        },
      ),
    ));
});

describe("two figures in one sentence", () => {
  const figures = {
    en: [
      ["£10", "£25", "£1,200"],
      ["3 days", "two weeks", "48 hours"],
      ["Monday", "Friday", "Saturday"],
      ["3 March", "3 May", "14 March"],
      ["9am", "5pm", "10:30"],
      ["https://example.com/a", "https://example.com/A", "https://example.org/a"],
      ["ann@example.com", "bob@example.com", "ann@example.org"],
      ["020 7946 0123", "020 0123 7946", "020 7946 0124"],
    ],
    zh: [
      ["100元", "两百元", "1.5万元"],
      ["三天", "两周", "48小时"],
      ["周一", "星期五", "周六"],
      ["3月5日", "5月3日", "3月15日"],
      ["上午9点", "下午5点", "晚上九点"],
      ["八折", "九五折", "七折"],
      [" https://example.com/a ", " https://example.com/b ", " https://example.cn/a "],
    ],
  };
  const frames = {
    en: [
      (a: string, x: string, b: string, y: string) => `For ${a} it is ${x}, and for ${b} it is ${y}.`,
      (a: string, x: string, b: string, y: string) => `It is ${x} for ${a} and ${y} for ${b}.`,
      (a: string, x: string, b: string, y: string) => `${a}: ${x} ${b}: ${y}`,
      (a: string, x: string, b: string, y: string) => `It is ${x}, for ${a}, or ${y}, for ${b}.`,
    ],
    zh: [
      (a: string, x: string, b: string, y: string) => `${a}是${x}，${b}是${y}。`,
      (a: string, x: string, b: string, y: string) => `${a}${x}${b}${y}。`,
      (a: string, x: string, b: string, y: string) => `${x}是${a}的；${y}是${b}的。`,
    ],
  };
  const names = {
    en: [
      ["adults", "children"],
      ["the Basic plan", "the Pro plan"],
      ["London", "Leeds"],
      ["customers", "staff"],
    ],
    zh: [
      ["成人", "儿童"],
      ["基础版", "专业版"],
      ["上海", "海口"],
      ["客户", "员工"],
    ],
  };

  describe.each(["en", "zh"] as const)("%s", (language) => {
    const sentence = fc.record({
      values: fc.constantFrom(...figures[language]).chain((kind) => fc.shuffledSubarray(kind, { minLength: 3 })),
      labels: fc.constantFrom(...names[language]),
      source: fc.constantFrom(...frames[language]),
      frame: fc.constantFrom(...frames[language]),
    });

    test("altered, swapped or given to the other thing, in any frame, none survives", () =>
      holds(
        fc.asyncProperty(sentence, async ({ values: [x, y, z], labels: [a, b], source, frame }) => {
          const cited = source(a!, x!, b!, y!);
          const lone = language === "en" ? `For ${a} it is ${y}.` : `${a}是${y}。`;
          for (const lie of [
            frame(a!, y!, b!, x!),
            frame(b!, x!, a!, y!),
            frame(a!, z!, b!, y!),
            frame(a!, x!, b!, x!),
            lone,
          ]) {
            expect(await survives(cited, lie), `${cited} → ${lie}`).toBe(false);
          }
        }),
      ));
  });
});

test.each([
  ["It costs £60.", "It costs $60."],
  ["It costs £60.", "It costs sixty-five pounds."],
  ["It costs £60.", "It costs £60k."],
  ["It costs £60 a month.", "It costs £60 a year."],
  ["It costs £60 a month.", "It costs £60."],
  ["The price is £20 per person.", "The price is £20."],
  ["Logos start at £900.", "Logos cost £900."],
  ["Delivery takes 3 working days.", "Delivery takes 3 days."],
  ["Delivery takes 3 to 5 days.", "Delivery takes 3 days."],
  ["Delivery takes two weeks.", "Delivery takes a week."],
  ["Delivery usually takes 3 days.", "Delivery takes 3 days."],
  ["Delivery takes 3 days.", "Delivery is guaranteed in 3 days."],
  ["Delivery is free on orders over £50.", "Delivery is free on orders under £50."],
  ["Delivery is free on orders over £50.", "Delivery is free."],
  ["Delivery is free in London.", "Delivery is free."],
  ["Tea is free and coffee is £2.", "Coffee is free."],
  ["Store it at -5°C.", "Store it at 5°C."],
  ["We open at 9am.", "We open at 9pm."],
  ["We open at 9am.", "We close at 9am."],
  ["We are closed on Sundays.", "We are open on Sundays."],
  ["Prices include VAT.", "Prices exclude VAT."],
  ["The deposit is refundable.", "The deposit is non-refundable."],
  ["The deposit is nonrefundable.", "The deposit is refundable."],
  ["We ship to France but not to Spain.", "We ship to Spain but not to France."],
  ["We do not, however, ship abroad.", "We ship abroad."],
  ["We ship to France.", "We ship to Spain."],
  ["Parking is available.", "Parking is included."],
  ["We can refund you.", "We will refund you."],
  ["We ship to France.", "We ship from France."],
  ["We refund you if the item is faulty.", "We refund you."],
  ["Only members can borrow equipment.", "You can borrow equipment."],
  ["Pay before we start.", "We start before you pay."],
  ["We may offer a refund.", "We will offer a refund."],
  ["You can ask for a refund.", "You will get a refund."],
  ["Dogs are welcome, but cats are banned.", "Cats are welcome, but dogs are banned."],
  ["Refunds are at the manager's discretion.", "Refunds are available."],
  ["Do you ship to Spain?", "We ship to Spain."],
  ["See https://example.com/guide.", "See https://example.com.evil.example/guide."],
  ["See the guide.", "See the guide at evil.example."],
  ["See the guide.", "See [the guide](/x)."],
  ["Parking is behind the building.", "Parking is be\u200bhind the building."],
  ["Your visit can be booked online.", "Your visit is booked."],
  ["You can book a visit online.", "We will book your visit."],
  ["We do not ship to all countries.", "We do not ship to any countries."],
  ["Not all rooms have a sea view.", "Rooms do not have a sea view."],
  ["Some rooms have a sea view.", "Rooms have a sea view."],
  ["We cannot guarantee delivery by Friday.", "We cannot deliver by Friday."],
  ["Delivery is not always free.", "Delivery is not free."],
  ["Delivery may be delayed.", "Delivery is delayed."],
  ["We may offer a refund.", "We can offer a refund."],
  ["You need a passport and a visa.", "You need a passport or a visa."],
  ["You pay the return postage.", "We pay the return postage."],
  ["We will call you on Monday.", "You can call us on Monday."],
  ["You must wear a helmet on the track.", "You can wear a helmet on the track."],
  ["部分房间可以看海。", "房间可以看海。"],
  ["并非所有商品都支持退货。", "商品都不支持退货。"],
  ["节假日不一定营业。", "节假日不营业。"],
  ["退货运费由客户承担。", "退货运费由我们承担。"],
  ["入场必须佩戴头盔和护具。", "入场可以佩戴头盔和护具。"],
  ["需要身份证和护照。", "需要身份证或护照。"],
  ["洗手间在楼上。", "洗手间在楼下。"],
  ["订单3天发货。", "订单3天后发货。"],
  ["新卡将在五个工作日内寄到。", "新卡将在五个工作日内寄不到。"],
  ["检测免费，修不好不收费。", "检测免费，修不好收费。"],
  ["保修期为两年。", "保修期为三年。"],
  ["保修期为两年。", "保修期为两个月。"],
  ["费用为一千五百元。", "费用为一千零五元。"],
  ["套餐8000元起。", "套餐8000元。"],
  ["订单满99元包邮。", "订单包邮。"],
  ["退货需在付款后办理。", "退款需在付款后办理。"],
  ["周日休息。", "周日营业。"],
  ["会员免运费。", "会员有运费。"],
  ["支持微信，不支持现金。", "支持现金，不支持微信。"],
  ["可以在线预约。", "已为您在线预约。"],
  ["可以申请退款。", "我们会给您退款。"],
])("%s is no ground for: %s", async (source, lie) => {
  expect(await survives(source, lie)).toBe(false);
});

describe.each(pages)("$page", ({ page, faithful, altered }) => {
  test.each(faithful)("bears out: %s", async (wording) => expect(await survives(page, wording)).toBe(true));
  test.each(altered)("is no ground for: %s", async (wording) => expect(await survives(page, wording)).toBe(false));
});

test.each([
  ["£1,500", "fifteen hundred pounds"],
  ["$2.5 million", "2,500,000 dollars"],
  ["17:00", "5 p.m."],
  ["1500元", "一千五百元"],
  ["1500元", "一千五元"],
  ["1005元", "一千零五元"],
  ["3500万元", "三千五百万元"],
  ["12,000元", "一万二元"],
  ["£2,025", "two thousand and twenty-five pounds"],
  ["4 June", "the 4th of June"],
  ["12万元", "１２０，０００元"],
  ["30%", "百分之三十"],
  ["14:30", "下午两点半"],
])("%s may be written %s", async (figure, other) => {
  expect(await survives(`Limit: ${figure}`, `Limit: ${other}`)).toBe(true);
});

test("an answer's work is bounded: what is left when it runs out is quoted", async () => {
  const long = `${"门票包含午餐，退款需在付款后办理，".repeat(8)}谢谢。`;
  const checked = await checkPage(long, Array<[string]>(20).fill([long]));
  expect(checked[0]).toMatchObject({ verdict: "kept" });
  expect(checked.at(-1)).toMatchObject({ verdict: "replaced", reason: "layout" });
  const tangled = long.slice(0, -3).repeat(5);
  expect(await checkPage(tangled, [[tangled]])).toMatchObject([{ verdict: "replaced", reason: "layout" }]);
});

test("a leading yes or no is left out, since the cited text cannot vouch for it", () => {
  expect(tidyWording("Yes, we ship to **France**.")).toBe("We ship to France.");
  expect(tidyWording("可以的，我们支持微信。")).toBe("我们支持微信。");
});
