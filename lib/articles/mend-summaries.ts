import "server-only";
import { figuresMissing } from "@/lib/contracts/figures-missing";
import { db } from "@/lib/db/database";
import type { Article } from "@/lib/db/generated/client";
import { firstSentence } from "./first-sentence";
import { areAlike, shareOfWords } from "./share-of-words";

const MENDED = { key: "summaries-mended" };
const AT_ONCE = 20;
const BORNE_OUT = 0.8;

/**
 * Version 0.1 stored a default summary as the owner's own at an article's second save, and it outlived its sentence.
 * This runs once for each database. It is no SQL migration, since it has to read Markdown. What it replaces is kept
 * as an earlier version, because a summary of the owner's own cannot always be told from such a one.
 */
export async function mendSummaries(): Promise<void> {
  if (await db().setting.findUnique({ where: MENDED })) return;
  for (let some = await savedAgain(""); some.length > 0; some = await savedAgain(some.at(-1)?.id ?? "")) {
    for (const { id, body, updatedAt } of some.filter(hasOutlivedItsSentence)) {
      await db().article.updateMany({
        where: { id, updatedAt },
        data: { summary: firstSentence(body), changedBy: "upgrade", updatedAt },
      });
    }
  }
  await db().setting.createMany({ data: { ...MENDED, value: true }, skipDuplicates: true });
}

function savedAgain(after: string): Promise<Article[]> {
  return db().article.findMany({
    where: { id: { gt: after }, changedBy: null, editedAt: { gt: db().article.fields.createdAt } },
    orderBy: { id: "asc" },
    take: AT_ONCE,
  });
}

function hasOutlivedItsSentence({ title, summary, body }: Article): boolean {
  const opening = firstSentence(body);
  if (summary === opening || !couldBeDefault(summary)) return false;
  const text = `${title}\n${body}`;
  if (figuresMissing(summary, text).length > 0 || areAlike(summary, opening)) return true;
  return /[\p{Sentence_Terminal}…]\p{P}*$/u.test(summary) && shareOfWords(summary, text) < BORNE_OUT;
}

/** One sentence, and no longer than a default one. Its marks are escaped, since it is plain text already. */
function couldBeDefault(summary: string): boolean {
  return firstSentence(summary.replace(/[!-/:-@[-`{-~]/g, "\\$&")) === summary;
}
