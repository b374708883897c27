import { expect, test } from "vitest";
import { formatContact } from "./format-contact";

test.each([
  ["+442079460958", "+44 20 7946 0958"],
  ["+442079460958 ext. 214", "+44 20 7946 0958 ext. 214"],
  ["+8613800138000", "+86 138 0013 8000"],
  ["+8613800138000@example.com", "+8613800138000@example.com"],
  ["wechat:13800138000", "wechat:13800138000"],
])("%s is shown as %s", (contact, shown) => {
  expect(formatContact(contact)).toBe(shown);
});
