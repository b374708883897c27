import { expect, test } from "vitest";
import { maskTarget, refuseOtherService } from "./destination";
import { readAddresses } from "./read-addresses";

function refusalOf(act: () => unknown) {
  try {
    act();
  } catch (error: any) {
    return error.details.fields.target.en;
  }
}

test.each([
  "a@example.com, b@example.com",
  " A@Example.com；ｂ＠ｅｘａｍｐｌｅ．ｃｏｍ，",
  "a@example。com、b@example.com\na@example.com",
  '"Lee, Ann" <a@example.com>; 张伟 <b@example.com>',
  "mailto:a@example.com Bo Li <b@example.com>",
  "a@example.com <a@example.com> b@example.com",
])("recipients typed as %j", (typed) => {
  expect(readAddresses(typed, "target", 50)).toEqual(["a@example.com", "b@example.com"]);
});

test.each([
  ["a@example.com, bob", "“bob” is not an email address."],
  ["a@example.com\r\nBcc: b@example.com", "“bcc:” is not an email address."],
  [" ; ", "Enter an email address."],
])("recipients typed as %j are refused", (typed, message) => {
  expect(refusalOf(() => readAddresses(typed, "target", 50))).toBe(message);
});

test("an address shows its host and no more than the end of a long key", () => {
  expect(maskTarget("webhook", "https://user:pass@example.com/")).toBe("https://example.com");
  expect(maskTarget("webhook", "https://example.com/in?key=short")).toBe("https://example.com/…");
  expect(maskTarget("slack", `https://example.com/services/${"k".repeat(24)}wxyz`)).toBe("https://example.com/…wxyz");
});

test("one service's address is not taken for another's", () => {
  const hostname = "oapi.dingtalk.com";
  expect(refusalOf(() => refuseOtherService("webhook", { hostname } as URL))).toContain("Choose DingTalk");
  expect(refusalOf(() => refuseOtherService("dingtalk", { hostname } as URL))).toBeUndefined();
});
