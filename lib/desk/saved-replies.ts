import "server-only";
import { ApiError, found, foundAny } from "@/lib/contracts/api-error";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { MOST_SAVED_REPLIES, type SavedReply, type SavedReplyInput } from "@/lib/contracts/saved-replies";
import { db } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";

const TOO_MANY = {
  en: `There is room for ${MOST_SAVED_REPLIES} saved replies. Delete one first.`,
  zh: `快捷回复最多 ${MOST_SAVED_REPLIES} 条，请先删除一条。`,
};

export async function listSavedReplies(query: ListQuery): Promise<Page<SavedReply>> {
  return toNewestPage(await db().savedReply.findMany(newestFirst(query)), query.limit, toSavedReply);
}

export function addSavedReply(input: SavedReplyInput, mark?: RequestMark): Promise<SavedReply> {
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.savedReply.findUnique({ where }));
    if (earlier) return toSavedReply(earlier);
    if ((await transaction.savedReply.count()) >= MOST_SAVED_REPLIES)
      throw new ApiError("conflict", { message: TOO_MANY });
    return toSavedReply(await transaction.savedReply.create({ data: { ...input, ...mark } }));
  });
}

export async function changeSavedReply(id: string, data: SavedReplyInput): Promise<SavedReply> {
  const [changed] = await db().savedReply.updateManyAndReturn({ where: { id }, data });
  return toSavedReply(found(changed));
}

export async function deleteSavedReply(id: string): Promise<void> {
  foundAny(await db().savedReply.deleteMany({ where: { id } }));
}

function toSavedReply({ id, title, text }: SavedReply): SavedReply {
  return { id, title, text };
}
