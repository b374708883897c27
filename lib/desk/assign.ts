import "server-only";
import { z } from "zod";
import { foundAny, invalidField } from "@/lib/contracts/api-error";
import type { Assignee, Assignment } from "@/lib/contracts/inbox";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { db, type Transaction } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { lockAllForStaff } from "./lock-for-staff";

const NOT_A_MEMBER = { en: "This person is not on the team.", zh: "团队中没有这位成员。" };

/** Names alone, since owners may not read the team's addresses. */
export async function listAssignees(query: ListQuery): Promise<Page<Assignee>> {
  return toNewestPage(await db().user.findMany(newestFirst(query)), query.limit, ({ id, name }) => ({ id, name }));
}

export async function assign({ conversationIds, userId }: Assignment): Promise<void> {
  await db().$transaction(async (transaction) => {
    if (userId && !(await staysMember(transaction, userId))) throw invalidField("userId", NOT_A_MEMBER);
    await lockAllForStaff(transaction, conversationIds);
    const where = { id: { in: conversationIds } };
    foundAny(await transaction.conversation.updateMany({ where, data: { assigneeId: userId } }));
  });
}

/** A conversation that is nobody's goes to whoever answers it. */
export async function assignIfFree(transaction: Transaction, id: string, userId: string | null): Promise<void> {
  if (!userId || !(await staysMember(transaction, userId))) return;
  await transaction.conversation.updateMany({ where: { id, assigneeId: null }, data: { assigneeId: userId } });
}

/** The lock holds a removal off until the transaction ends. */
async function staysMember(transaction: Transaction, id: string): Promise<boolean> {
  return (await queryRows(transaction, z.object({}))`SELECT id FROM "User" WHERE id = ${id} FOR KEY SHARE`).length > 0;
}
