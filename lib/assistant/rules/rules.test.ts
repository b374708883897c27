import { expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { closedSetOf } from "./closed-sets";
import { pagesToList, pageToOpen } from "./find-pages";
import { interruptionBy } from "./interruption";

const library = libraryOf([
  { slug: "pricing", title: "Pricing", body: "A logo costs £900." },
  { slug: "logos", title: "How we draw a logo", body: "Every logo starts as a pencil sketch." },
  { slug: "accounts", title: "Trade accounts", body: "You can open an account by post." },
  { slug: "jiage", title: "价格", body: "名片设计三百元。" },
]);

test.each([
  ["Hello!", "greeting"],
  ["您好，在嗎？", "greeting"],
  ["ok thanks a lot", "thanks"],
  ["are you a robot?", "identity"],
  ["never mind", "cancel"],
  ["轉人工", "person"],
  ["I'd like to speak to a real person, please", "person"],
  ["What's this page about?", "thisPage"],
  ["Can you summarize this article please", "thisPage"],
  ["这个页面是讲什么的？", "thisPage"],
  ["帮我总结一下这篇文章", "thisPage"],
  ["what does this page say about refunds?", undefined],
  ["hi, do you ship abroad?", undefined],
  ["cancel my order", undefined],
  ["人工智能课程多少钱", undefined],
])("a rule matches the whole message or not at all: %s", (message, set) => {
  expect(closedSetOf(message)).toBe(set);
});

test.each([
  ["Open the pricing page", "pricing"],
  ["帮我打开价格页面", "jiage"],
  ["open an account", undefined],
  ["open the careers page", undefined],
])("%s", (message, slug) => {
  expect(pageToOpen(message, library)?.slug).toBe(slug);
});

test("a list holds the articles on its subject, and no others", () => {
  const slugs = (message: string) => pagesToList(message, library).map(({ slug }) => slug);
  expect(slugs("What have you written on logos?").sort()).toEqual(["logos", "pricing"]);
  expect(slugs("What have you written on logo animation?")).toEqual([]);
});

test.each([
  ["for a small café", "How much is a logo? for a small café"],
  ["sorry, I meant a website", "How much is a logo? sorry, I meant a website"],
  ["Where is your office?", null],
  ["confirm 4821", null],
])("during a turn: %s", (message, whole) => {
  expect(interruptionBy(message).wholeTextWith("How much is a logo?")).toBe(whole);
});
