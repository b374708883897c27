import { describe, expect, test } from "vitest";
import { bareWechatId, givenContact } from "./given-contact";
import { readCorrection } from "./read-correction";
import { locateUsableContacts } from "./whose-contact";

const settings = {
  phoneRegion: "GB",
  contactDetails: "Write to hello@shop.example",
  urgentLine: "",
  emergencyLine: "",
  siteFacts: [{ label: "Phone", value: "+44 20 7946 0123" }],
};
const writer = { settings, locale: "zh" as const };
const [EMAIL, PHONE] = ["jo@example.com", "+447700900123"];

describe("a contact in a message", () => {
  test.each([
    "jo@example.com",
    "I am Jo Fox, jo@example.com",
    "this is Jo Fox jo@example.com",
    "Jo here, jo@example.com. Do you ship abroad?",
    "Do you ship abroad? jo@example.com",
    "I want a refund. My work email is Jo@Example.com",
    "I want a refund, email: jo@example.com",
    "Could you send me the quote at jo@example.com?",
    "you can get hold of me via jo@example.com",
    "I'm on jo@example.com if that helps",
    "Please reply to jo@example.com about the refund",
    "jo@example.com is my address",
    "I would prefer to be contacted at jo@example.com",
    "sure, it's jo@example.com thanks",
    "I need a quote.\nThanks,\nJo Fox <jo@example.com>",
    "I emailed hello@shop.example and nobody replied, so write to me at jo@example.com",
    "I wrote to billing@other.example last week. My address is jo@example.com",
    "not ann@example.com, it's jo@example.com",
    "我要退款，我的邮箱是jo@example.com",
    "报价请发到jo@example.com",
    "能便宜点吗？邮箱 jo@example.com",
  ])("is theirs in %j", (text) => expect(givenContact(text, writer)?.contact).toBe(EMAIL));

  test.each([
    "I emailed hello@shop.example and nobody replied. I want a refund",
    "my email is hello@shop.example",
    "020 7946 0123",
    "I emailed billing@other.example twice",
    "I've been ringing 07700 900123 all day",
    "I tried sales@other.example and 07700 900123",
    "I sent the photos to jo@example.com yesterday",
    "Is jo@example.com your address?",
    "Can I write to jo@example.com?",
    "Your number 07700 900123 is always busy",
    "我给jo@example.com发了邮件，没人回",
    "你们的电话13800138000打不通",
  ])("is the site's, and no way to reach them, in %j", (text) => {
    expect([givenContact(text, writer), locateUsableContacts(text, writer)]).toEqual([null, []]);
  });

  test.each([
    "My colleague's email is jo@example.com",
    "My friend jo@example.com recommended you",
    "I spoke to my accountant, jo@example.com, about it",
    "I got a strange message from 07700 900123",
    "Does jo@example.com work there?",
    "jo@example.com, is that your address?",
    "You told me to write to jo@example.com",
    "Please call my husband on 07700 900123",
    "我朋友的电话是13800138000",
    "Can I get a call on 07700 900123",
    "I am writing to ask for a call on 07700 900123",
    "明天下午打过来13800138000",
  ])("is not theirs, though a request may name it, in %j", (text) => {
    expect([givenContact(text, writer), locateUsableContacts(text, writer).length]).toEqual([null, 1]);
  });

  test.each([
    ["I am Dana Fox, jo@example.com", { name: "Dana Fox", isAlone: true }],
    ["我叫王伟，电话13800138000（微信同号）", { name: "王伟", isAlone: true }],
    ["I'm Interested in logos, jo@example.com", { name: undefined, isAlone: false }],
  ])("comes with a name only when one is given: %s", (text, expected) => {
    expect(givenContact(text, writer)).toMatchObject(expected);
  });
});

test.each([
  ["wang_wei88", false, "wechat:wang_wei88"],
  ["加我 Wang_Wei88 吧", false, "wechat:wang_wei88"],
  ["lily2024", true, "wechat:lily2024"],
  ["iphone15", false, undefined],
  ["AB123456", true, undefined],
  ["order_5521", true, undefined],
  ["what is wang_wei88", true, undefined],
  ["refunds", true, undefined],
])("%s as a WeChat ID (asked: %s)", (text, wasAsked, expected) => {
  expect(bareWechatId(text, wasAsked)?.contact).toBe(expected);
});

test.each([
  ["sorry typo, it's jo@example.com", EMAIL],
  ["Oops, I misspelt my address. It should be jo@example.com", EMAIL],
  ["not joe@example.com, jo@example.com", EMAIL],
  ["please use jo@example.com instead", EMAIL],
  ["jo@example.com", EMAIL],
  ["邮箱写错了，是jo@example.com", EMAIL],
  ["that email was wrong, use 07700 900123", PHONE],
  ["07700 900123", null],
  ["sorry, my other address is jo@example.com", null],
  ["sorry, my colleague's address is jo@example.com", null],
  ["You sent the wrong item. My email is jo@example.com", null],
  ["sorry, I meant that I emailed hello@shop.example", null],
  ["sorry, it is joe@example.com", null],
])("after joe@example.com was read back, %j corrects it to %s", (text, expected) => {
  expect(readCorrection(text, "joe@example.com", writer, true)).toBe(expected);
});
