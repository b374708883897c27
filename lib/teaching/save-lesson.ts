import "server-only";
import { foundAny, invalidField } from "@/lib/contracts/api-error";
import type { Lesson, LessonChanges, LessonKind, WordingInput } from "@/lib/contracts/teaching";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import type { Library } from "@/lib/search/library";
import { openLibrary } from "@/lib/search/open-library";
import { tieTo } from "./follow-passage";
import { embedLessons } from "./matching/lesson-vectors";
import { findLesson, toLesson } from "./read-lessons";
import { storeWordings } from "./store-wordings";
import { toTaught } from "./taught";

type Columns = Pick<Prisma.LessonCreateManyInput, "title" | "text" | "slug" | "quote" | "surroundings">;

const NO_SUCH_PAGE = { en: "No published article has this slug.", zh: "没有找到这篇已发布的文章。" };
const NO_SUCH_PASSAGE = {
  en: "No published article holds this passage. Search for it again.",
  zh: "已发布的文章里没有这段原文，请重新搜索。",
};

export async function createLesson(kind: LessonKind, given: LessonChanges, mark?: RequestMark): Promise<Lesson> {
  const library = await openLibrary();
  const { id } = await db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.lesson.findUnique({ where }));
    if (earlier) return earlier;
    const created = await transaction.lesson.create({ data: { kind, ...columnsOf(given, library), ...mark } });
    await storeWordings(transaction, created.id, () => given.questions ?? []);
    return created;
  });
  return readyForUse(kind, id);
}

export async function editLesson(kind: LessonKind, id: string, changes: LessonChanges): Promise<Lesson> {
  const { questions } = changes;
  return change(kind, id, columnsOf(changes, await openLibrary()), questions && (() => questions));
}

/** One that the lesson already has changes nothing, so a repeated request is harmless. */
export function addWording(kind: LessonKind, id: string, wording: WordingInput): Promise<Lesson> {
  return change(kind, id, {}, (had) => [...had, wording]);
}

export async function deleteLesson(kind: LessonKind, id: string): Promise<void> {
  foundAny(await db().lesson.deleteMany({ where: { id, kind } }));
}

async function change(
  kind: LessonKind,
  id: string,
  columns: Columns,
  wordings?: Parameters<typeof storeWordings>[2],
): Promise<Lesson> {
  await db().$transaction(async (transaction) => {
    // Also locks the row, so that two admins who add a wording at once keep both.
    foundAny(await transaction.lesson.updateMany({ where: { id, kind }, data: { ...columns, updatedAt: new Date() } }));
    if (wordings) await storeWordings(transaction, id, wordings);
  });
  return readyForUse(kind, id);
}

const EMBEDDING_WAIT_MS = 5_000;

/** Embeds it now, so that the very next message is matched by meaning without a wait. */
async function readyForUse(kind: LessonKind, id: string): Promise<Lesson> {
  const [row, library] = await Promise.all([findLesson(kind, id), openLibrary()]);
  await embedLessons([toTaught(row, library)], EMBEDDING_WAIT_MS);
  return toLesson(row, library);
}

function columnsOf({ title, text, passage, slug }: LessonChanges, library: Library): Columns {
  if (text) return { title, text, slug: null, quote: null, surroundings: Prisma.DbNull };
  if (passage) {
    const article = library.read(passage.slug);
    const tie = article && tieTo(article, passage.quote);
    if (!tie) throw invalidField("passage", NO_SUCH_PASSAGE);
    return { title, text: null, slug: passage.slug, ...tie };
  }
  if (slug !== undefined && !library.read(slug)) throw invalidField("slug", NO_SUCH_PAGE);
  return { title, slug };
}
