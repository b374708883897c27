import type { LessonFlag } from "@/lib/contracts/teaching";
import type { Prisma } from "@/lib/db/generated/client";
import type { Article, Library } from "@/lib/search/library";
import { followPassage, surroundings } from "./follow-passage";

export const WITH_WORDINGS = { include: { wordings: { orderBy: { position: "asc" } } } } as const;

export type LessonRow = Prisma.LessonGetPayload<typeof WITH_WORDINGS>;

export type Standing = { flag: LessonFlag | null; article?: Article; passage?: ReturnType<typeof followPassage> };

/** A lesson against the articles as they are now. A flagged one is not in force. */
export function standingOfLesson({ slug, quote, wordings, ...row }: LessonRow, library: Library): Standing {
  const article = slug === null ? undefined : library.read(slug);
  if (slug !== null && !article) return { flag: "page-gone" };
  const isTied = article && quote !== null;
  const passage = isTied
    ? followPassage(article, { quote, surroundings: surroundings.parse(row.surroundings) })
    : undefined;
  if (isTied && !passage) return { flag: "passage-gone", article };
  return { flag: wordings.length === 0 ? "no-wordings" : null, article, passage };
}
