import { expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { toTaught } from "@/lib/teaching/taught";
import { questionOf } from "@/scripts/eval/tuning/rehearse";
import { toSought } from "../find";
import { approvedAnswer } from "./approved-answer";
import { contest, withRival } from "./rival";

const [PARKING, SEATS] = ["Parking is free behind the hall.", "There are six tables."];
const library = libraryOf([
  { slug: "visit", title: "Visit", body: PARKING },
  { slug: "classes", title: "Classes", body: "A pottery class costs £30." },
] as any);

/** What a visitor reads who asks about parking, when the search is 0.8 sure and a lesson has this score. */
async function read(score: number, { wording = "Is there anywhere to sit?", blocks = [] as any[] } = {}) {
  const question = questionOf(library, "Is parking free?", []);
  const findings = { ...(await library.find(toSought(question))), confidence: 0.8 };
  const row = { kind: "answer", slug: null, quote: null, text: SEATS, wordings: [{ text: wording }] };
  const lesson = toTaught(row as any, library);
  const match = { lesson, wording, by: "meaning" as const, score, isSure: score >= 0.9, nearness: 0 };
  const { chosen, rival } = contest({ chosen: match, blocks, flagged: [] }, findings);
  if (!chosen) return "left to the reader";
  const approved = approvedAnswer(lesson, "en");
  return (rival ? await withRival(approved, { chosen, rival }, question, { trace() {} } as any) : approved).text;
}

test.each([
  [0.4, "left to the reader"],
  [0.6, `${PARKING}\n\n${SEATS}`],
  [0.85, `${SEATS}\n\n${PARKING}`],
  [0.95, SEATS],
])("a lesson that scores %d against a passage of the site", async (score, text) => {
  expect(await read(score)).toBe(text);
});

test("what the lesson replaces, or a block rules out, is no rival", async () => {
  expect(await read(0.6, { wording: "Is parking free?" })).toBe(SEATS);
  expect(await read(0.6, { blocks: [{ lesson: { slug: "visit" } }] })).toBe(SEATS);
});
