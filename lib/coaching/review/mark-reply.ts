import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Mark } from "@/lib/contracts/review";
import { db } from "@/lib/db/database";
import type { ExaminedReply, Prisma } from "@/lib/db/generated/client";
import { examined, examineLatest } from "./examine";
import { itemKey, type Queued, readQueue, readUnsettled } from "./queue";

/** A reply that needed a fix was wrong. To dismiss one says nothing of it. */
const VERDICTS = { right: true, wrong: false, fixed: false, dismissed: undefined };

/** The mark holds for every reply of the item, as each said the same to the same question. */
export async function markReply(id: string, mark: Mark): Promise<void> {
  await examineLatest();
  const marked = found(await examined(id));
  const ids = [id, ...(await itemAround(marked, mark)).map(({ messageId }) => messageId)];
  const where = { messageId: { in: ids } };
  if (mark) {
    const data = { state: mark, isRight: VERDICTS[mark], closedAt: mark === "wrong" ? null : new Date() };
    await db().examinedReply.updateMany({ where, data });
    return;
  }
  const hasReason: Prisma.ExaminedReplyWhereInput[] = [
    { reason: { not: null } },
    { sequel: { not: null } },
    { sampled: true },
  ];
  await db().$transaction([
    db().examinedReply.updateMany({ where, data: { state: "quiet", isRight: null, closedAt: null } }),
    db().examinedReply.updateMany({ where: { ...where, OR: hasReason }, data: { state: "open" } }),
  ]);
}

async function itemAround(marked: ExaminedReply, mark: Mark): Promise<Queued[]> {
  const rows = marked.closedAt ? await readQueue("closed") : await readUnsettled();
  const keepsToState = marked.closedAt !== null || mark === null;
  return rows.filter((row) => itemKey(row) === itemKey(marked) && (!keepsToState || row.state === marked.state));
}
