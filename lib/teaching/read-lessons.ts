import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Lesson, LessonKind } from "@/lib/contracts/teaching";
import { db } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import type { Library } from "@/lib/search/library";
import { openLibrary } from "@/lib/search/open-library";
import { type LessonRow, standingOfLesson, WITH_WORDINGS } from "./standing-of-lesson";

export async function listLessons(kind: LessonKind, query: ListQuery): Promise<Page<Lesson>> {
  const page = newestFirst(query);
  const rows = await db().lesson.findMany({ ...page, where: { ...page.where, kind }, ...WITH_WORDINGS });
  const library = await openLibrary();
  return toNewestPage(rows, query.limit, (row) => toLesson(row, library));
}

export async function getLesson(kind: LessonKind, id: string): Promise<Lesson> {
  return toLesson(await findLesson(kind, id), await openLibrary());
}

export async function findLesson(kind: LessonKind, id: string): Promise<LessonRow> {
  return found(await db().lesson.findUnique({ where: { id, kind }, ...WITH_WORDINGS }));
}

export function toLesson(row: LessonRow, library: Library): Lesson {
  const { id, kind, title, slug, wordings } = row;
  const { flag, article, passage } = standingOfLesson(row, library);
  return {
    id,
    kind,
    title,
    questions: wordings.map(({ text }) => text),
    origins: wordings.map(({ messageId }) => messageId),
    text: passage?.tie.quote ?? row.quote ?? row.text,
    page: slug === null ? null : { slug, title: article?.card.title ?? null },
    flag,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}
