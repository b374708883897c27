import { describe, expect, test } from "vitest";
import { cutPassages } from "@/lib/search/cut-passages";
import type { Article } from "@/lib/search/library";
import { type Citable, citablesOf } from "../citable";
import { checkAnswer } from "./check-answer";
import { guessFirm } from "./guess-firm";

const PAGES = [
  "Otterby Hall has a stage.",
  "Otterby Hall is run by volunteers. Parking is free.",
  "Parking is behind Otterby Hall. Swift Post is our courier.",
  "Parking is busy on Sundays, as there is no parking nearby.",
  "Swift Post delivers in two days.",
];

function linesOf(bodies: string[]): Citable[] {
  return bodies.flatMap((body, at) => {
    const article = { card: { slug: `page-${at}`, title: "Page" }, body, isFact: false } as Article;
    article.passages = [...cutPassages(body)].map((passage) => ({ ...passage, article }));
    return article.passages.flatMap(citablesOf);
  });
}

describe("guessFirm", () => {
  test("takes the proper name that most pages hold", () => {
    expect(guessFirm(linesOf(PAGES))).toBe("Otterby Hall");
  });

  test("takes no common word, and no name that few pages hold", () => {
    expect(guessFirm(linesOf(PAGES.slice(1)))).toBe("");
    const others = Array.from({ length: 5 }, (_, at) => `Room ${at} has a piano.`);
    expect(guessFirm(linesOf([...PAGES, ...others]))).toBe("");
  });
});

test.each([
  ["We have a stage.", "stage", "", true],
  ["We have a stage.", "stage", "Marden Pool", false],
  ["We deliver in two days.", "two days", "", false],
  ["There is a stage.", "stage", "", false],
  ["Otterby Hall parking is free.", "free", "", false],
])('a guessed name serves only for "we", and yields to the settings: %s', async (text, snippet, siteName, isKept) => {
  const read = linesOf(PAGES);
  const cites = [read.findIndex((line) => line.text.includes(snippet)) + 1];
  const against = { read, query: "", language: "en", siteName, quotesOnly: false };
  const [checked] = await checkAnswer([{ text, cites }], against);
  expect(checked!.verdict === "kept").toBe(isKept);
});
