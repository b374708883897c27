import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contactProblem } from "./contact-problem";
import { findContacts, locateContacts } from "./find-contacts";
import { normaliseContact } from "./normalise-contact";

describe("normaliseContact", () => {
  test.each([
    [
      "test@example.com",
      "GB",
      [
        "Test@Example.com",
        " test@example.com ",
        "ｔｅｓｔ＠ｅｘａｍｐｌｅ．ｃｏｍ",
        "mailto:test@example.com",
        "T <test@example.com>",
        "test@example。com",
      ],
    ],
    [
      "+8613800138000",
      "CN",
      [
        "138 0013 8000",
        "+8613800138000",
        "１３８ ００１３ ８０００",
        "＋８６ 138-0013-8000",
        "0086 13800138000",
        "8613800138000",
        "(+86)13800138000",
        "手机：13800138000",
        "\u202a138 0013 8000\u202c",
      ],
    ],
    [
      "+442079460958",
      "GB",
      ["020 7946 0958", "(020) 7946-0958", "+44 (0)20 7946 0958", "020.7946.0958", "tel:+442079460958"],
    ],
    ["+442079460958", "US", ["+44 20 7946 0958", "0044 20 7946 0958", "011 44 20 7946 0958"]],
    [
      "+442079460958 ext. 214",
      "GB",
      [
        "020 7946 0958 ext. 214",
        "020 7946 0958x214",
        "+44 20 7946 0958, extension 214",
        "020 7946 0958 (Ext 214)",
        "tel:+442079460958;ext=214",
      ],
    ],
    [
      "+862155550199 ext. 802",
      "CN",
      ["021-5555 0199转802", "021-55550199 分机：802", "０２１－５５５５０１９９ 轉 ８０２"],
    ],
    [
      "+8613800138000",
      "CN",
      [
        "13800138000（微信同号）",
        "13800138000 同微信",
        "微信同号：13800138000",
        "13800138000 (also WeChat)",
        "138\u200b0013\u20608000",
        "1380013\ufe0f8000",
      ],
    ],
    ["+447700900123", "GB", ["07700 900123", "+44 7700 900123"]],
    ["+15555550123", "US", ["(555) 555-0123", "1-555-555-0123", "+1 555 555 0123"]],
    ["+12025550143", "US", ["202-555-0143"]],
    [
      "wechat:zhang_wei88",
      "GB",
      [
        "wechat:zhang_wei88",
        "WeChat: Zhang_Wei88",
        "微信 zhang_wei88",
        "微信号：zhang_wei88",
        "微信zhang_wei88",
        "微信 ID zhang_wei88",
        "微信號 zhang_wei88",
      ],
    ],
    ["wechat:idris_k", "GB", ["wechat:idris_k", "微信 idris_k"]],
    ["wechat:wxid_ab12", "CN", ["微信 wxid_ab12", "wechat:wxid_ab12"]],
  ])("%s in %s has many spellings", (expected, region, spellings) => {
    for (const typed of spellings) expect(normaliseContact(typed, region), typed).toBe(expected);
  });

  test.each([
    "",
    "hello",
    "12345",
    "a@b",
    "a b@example.com",
    "a@example.com, b@example.com",
    "+44 20",
    "07700 900123 (after 5)",
    "020 7946 0958 ext.",
    "wechat:",
    "微信",
  ])("%j is refused", (typed) => expect(normaliseContact(typed, "GB")).toBeNull());

  test("a national number of another country is refused with what to add", () => {
    expect(normaliseContact("020 7946 0958", "US")).toBeNull();
    expect(normaliseContact("138 0013 8000", "US")).toBeNull();
    expect(contactProblem("020 7946 0958").en).toContain("country code");
  });

  test("someone writing Chinese may give a mainland mobile on any site", () => {
    expect(normaliseContact("138 0013 8000", "US", "zh")).toBe("+8613800138000");
    expect(normaliseContact("202-555-0143", "US", "zh")).toBe("+12025550143");
  });

  test("what it returns is already normal", () => {
    const typed = fc.oneof(
      fc.emailAddress(),
      fc.stringMatching(/^\+?[\d -]{8,16}$/),
      fc.stringMatching(/^微信 \w{3,20}$/),
      fc.string(),
    );
    fc.assert(
      fc.property(typed, (text) => {
        const contact = normaliseContact(text, "GB");
        if (contact) expect(normaliseContact(contact, "CN")).toBe(contact);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("findContacts", () => {
  test.each([
    ["GB", "call me on 020 7946 0958 tomorrow at 3", ["+442079460958"]],
    ["GB", "020 7946 0958 3pm", ["+442079460958"]],
    ["GB", "020 7946 0958 17 December", ["+442079460958"]],
    ["GB", "tomorrow at 3 07700 900123", ["+447700900123"]],
    ["GB", "2031-03-04 15:00 07700 900123.", ["+447700900123"]],
    ["GB", "020 7946 0958 07700 900123", ["+442079460958", "+447700900123"]],
    ["GB", "I'm Jo.Lee@Example.com, or 07700 900123", ["jo.lee@example.com", "+447700900123"]],
    ["FR", "au 01.23.45.67.89", ["+33123456789"]],
    ["CN", "我的电话是１３８００１３８０００明天3点", ["+8613800138000"]],
    ["CN", "13800138000 15:00", ["+8613800138000"]],
    ["CN", "邮箱是li@example.com谢谢", ["li@example.com"]],
    ["CN", "加我微信zhangwei_88吧", ["wechat:zhangwei_88"]],
    ["CN", "my WeChat ID is lilywang", ["wechat:lilywang"]],
    ["CN", "微信 lilywang 明天下午", ["wechat:lilywang"]],
    ["CN", "wechat lilywang", ["wechat:lilywang"]],
    ["GB", "ring 020 7946 0958 ext. 214 tomorrow at 3", ["+442079460958 ext. 214"]],
    ["GB", "020 7946 0958 x214 07700 900123", ["+442079460958 ext. 214", "+447700900123"]],
    ["CN", "电话021-5555 0199转802，明天3点", ["+862155550199 ext. 802"]],
    ["CN", "打138\u200b0013\u200e8000或li\u00ad@example.com", ["+8613800138000", "li@example.com"]],
    ["CN", "13800138000，微信同号", ["+8613800138000"]],
  ])("%s: %s", (region, text, expected) => expect(findContacts(text, region)).toEqual(expected));

  test("a mention covers its extension, its note and the invisible characters in it", () => {
    const written = ["138\u200b0013\u200b8000（微信同号）", "021-5555 0199转802"];
    const text = `\u200e电话${written.join("或")}，明天`;
    expect(locateContacts(text, "CN").map(({ start, end }) => text.slice(start, end))).toEqual(written);
  });

  test.each([
    ["DE", "from 17.12.2031 to 2031-12-24"],
    ["GB", "order number 02079460958 has not come"],
    ["CN", "订单号 13800138000 到哪了"],
    ["CN", "预算 13800138000 元"],
    ["US", "it costs $2025550143"],
    ["US", "see https://example.com/2025550143 and SKU-A2025550143"],
    ["US", "my card is 4111 1111 1111 1111"],
    ["GB", "confirm 4821"],
    ["CN", "do you take WeChat Pay? WeChat is fine. Is there a WeChat account?"],
    ["CN", "可以用微信支付吗"],
  ])("%s: nothing in %s", (region, text) => expect(findContacts(text, region)).toEqual([]));
});
