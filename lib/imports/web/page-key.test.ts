import { expect, test } from "vitest";
import { isUnder, pageKey, slugOfPage } from "./page-key";

test.each([
  "https://example.com/帮助/a?x=1&y=2",
  "http://WWW.Example.com:80/%E5%B8%AE%E5%8A%A9/a/?y=2&x=1",
  "https://example.com//%e5%b8%ae%e5%8a%a9/b/../%61/index.html?x=1&utm_source=mail&y=2#top",
])("%s is one page", (address) => expect(pageKey(address)).toBe("example.com/帮助/a?x=1&y=2"));

test("a query that picks the page keeps pages apart", () => {
  expect(["?p=1", "?p=2", "", "退货.html"].map((end) => slugOfPage(`https://example.com/${end}`))).toEqual([
    "p-1",
    "p-2",
    "home",
    "退货",
  ]);
});

test.each([
  ["https://example.com/help/returns", true],
  ["https://www.example.com/help/", true],
  ["https://example.com/helpful", false],
  ["https://example.com.evil.test/help/a", false],
  ["https://example.com:8443/help/a", false],
])("%s is under /help: %s", (address, expected) => expect(isUnder(address, "https://example.com/help")).toBe(expected));
