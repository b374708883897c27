import type { ReplyContent } from "@/lib/contracts/chat";
import type { Check, CheckOrigin, Expectation, Failure } from "@/lib/contracts/checks";
import type { Prisma } from "@/lib/db/generated/client";
import type { Library } from "@/lib/search/library";

export const WITH_LESSON = { include: { wording: { include: { lesson: true } } } } as const;

export type CheckRow = Prisma.SavedCheckGetPayload<typeof WITH_LESSON>;

export type Expected = Pick<Check, "question" | "expect" | "contains"> & { slug: string | null };

const OF_LESSON = { answer: "approved", block: "not-from", topic: "handoff" } as const;

export function expectedOf({ wording, question, expect, slug, contains }: CheckRow): Expected {
  if (!wording) return { question: question!, expect: expect as Expectation, slug, contains };
  return { question: wording.text, expect: OF_LESSON[wording.lesson.kind], slug: wording.lesson.slug, contains: null };
}

export function toCheck(row: CheckRow, edition: string, library: Library): Check {
  const { slug, ...expected } = expectedOf(row);
  return {
    id: row.id,
    origin: row.origin as CheckOrigin,
    ...expected,
    messageId: row.wording?.messageId ?? null,
    page: slug && (library.article(slug)?.title ?? slug),
    status: !row.ranAt ? "new" : row.failure ? "failing" : "passing",
    isDue: row.edition !== edition,
    failure: row.failure as Failure | null,
    reply: row.reply as ReplyContent | null,
    ranAt: row.ranAt?.toISOString() ?? null,
    passedAt: row.passedAt?.toISOString() ?? null,
  };
}
