import { expect, test } from "vitest";
import { linkToQuote } from "./link-to-quote";

const termsOf = (quote: string) =>
  linkToQuote("https://a.example/", quote).split("text=")[1]?.split(",").map(decodeURIComponent);

test.each([
  ["It costs **£18**, see [the list](/prices).", ["It costs £18, see the list."]],
  ["- Fish &amp; chips \\*fresh\\*\n  daily", ["Fish & chips *fresh* daily"]],
  ["## Hours\n\n- Monday\n- Friday", ["Hours", "Friday"]],
  ["| Logo | £900 |", ["Logo", "£900"]],
  ["| Plan | Price |\n| --- | --- |\n| Pro | £9 |", ["Plan", "£9"]],
  ["Plan | Price\n--- | ---\nPro | £9", ["Plan", "£9"]],
  ["```sh\nnpm ci\nnpm start\n```", ["npm ci", "npm start"]],
  ["营业时间：9~12点、14~18点。", ["营业时间：9~12点、14~18点。"]],
])("%j is looked for as the page shows it", (quote, terms) => {
  expect(termsOf(quote)).toEqual(terms);
});

test("a long sentence is named by its two ends, cut between words", () => {
  const words = Array.from({ length: 60 }, (_, index) => `word${index}`);
  expect(termsOf(words.join(" "))).toEqual([words.slice(0, 8).join(" "), words.slice(-8).join(" ")]);
});

test("the directive's own signs are escaped, and the page's anchor is kept", () => {
  expect(linkToQuote("https://a.example/faq#fees", "A step-free, R&D lab")).toBe(
    "https://a.example/faq#fees:~:text=A%20step%2Dfree%2C%20R%26D%20lab",
  );
  expect(linkToQuote("https://a.example/", "![A map](map.png)")).toBe("https://a.example/");
});
