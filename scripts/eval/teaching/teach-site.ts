import { setTimeout as sleep } from "node:timers/promises";
import { actOnArticles } from "@/lib/articles/act-on-articles";
import { saveArticle } from "@/lib/articles/save-article";
import type { Reply } from "@/lib/contracts/chat";
import { getTrace } from "@/lib/conversations/get-trace";
import { db } from "@/lib/db/database";
import { getSearchStatus } from "@/lib/search/meaning/search-status";
import { openLibrary } from "@/lib/search/open-library";
import { createLesson } from "@/lib/teaching/save-lesson";
import { holdsAnswer, isUseful, reachesStaff } from "../figures";
import { progressLine } from "../progress-line";
import type { Case, Suite } from "../suite";
import { converse } from "./scratch-database";
import { rightPassage, type Wordings } from "./wordings";

/** `taught` is a wording that got the answer from its lesson, and not by the reader's own search. */
export type Tally = Record<"missed" | "lessons" | "wordings" | "answered" | "taught" | "others" | "worse", number>;

/** Teaches the right passage for all of a site's missed questions at once, then asks their wordings and every other case. */
export async function teachSite(suite: Suite, wordings: Wordings[], asText: boolean): Promise<Tally> {
  const progress = progressLine(suite.name);
  await load(suite);
  const before = new Map<Case, Reply>();
  for (const testCase of suite.cases) {
    before.set(testCase, await converse(testCase.turns));
    progress("cases", before.size, suite.cases.length);
  }
  const missed = suite.cases.filter((one) => one.expect === "answer" && !isUseful(one, before.get(one)!));
  const tally: Tally = { missed: missed.length, lessons: 0, wordings: 0, answered: 0, taught: 0, others: 0, worse: 0 };

  const library = await openLibrary();
  for (const testCase of missed) {
    const passage = rightPassage(testCase, library);
    if (!passage) continue;
    const questions = [await wholeQuestion(testCase, before.get(testCase)!)];
    await createLesson("answer", asText ? { questions, text: passage.quote } : { questions, passage });
    tally.lessons++;
  }

  for (const [at, testCase] of suite.cases.entries()) {
    if (missed.includes(testCase)) {
      const asked = wordings.find(({ site, id }) => site === suite.name && id === testCase.id)?.wordings ?? [];
      for (const wording of asked) {
        const reply = await converse([wording]);
        const isAnswered = reply.kind === "answer" && reply.citations.some(({ quote }) => holdsAnswer(testCase, quote));
        tally.wordings++;
        tally.answered += Number(isAnswered);
        tally.taught += Number(isAnswered && (await getTrace(reply.id)).steps.some(({ type }) => type === "taught"));
      }
    } else {
      tally.others++;
      tally.worse += Number(
        isRight(testCase, before.get(testCase)!) && !isRight(testCase, await converse(testCase.turns)),
      );
    }
    progress("taught", at + 1, suite.cases.length);
  }
  return tally;
}

async function load({ articles }: Suite): Promise<void> {
  await db().lesson.deleteMany();
  const slugs = (await db().article.findMany({ select: { slug: true } })).map(({ slug }) => slug);
  if (slugs.length > 0) await actOnArticles({ action: "delete", slugs });
  for (const { slug, path, ...article } of articles)
    await saveArticle(slug, { ...article, url: path && new URL(path, "https://site.example").href });
  while ((await getSearchStatus()).pending > 0) await sleep(200);
}

/** "How much?" is taught as the assistant understood it, with what it had asked about. */
async function wholeQuestion({ turns }: Case, reply: Reply): Promise<string> {
  const understood = (await getTrace(reply.id)).steps.find((step) => step.type === "understood");
  return understood?.followUp ? understood.question : turns.at(-1)!;
}

function isRight(testCase: Case, reply: Reply): boolean {
  if (testCase.expect === "answer") return isUseful(testCase, reply);
  return testCase.expect === "handoff" ? reachesStaff(reply) : reply.kind !== "answer";
}
