import "server-only";
import type { PendingDraft } from "@/lib/contracts/bookings";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { toPendingDraft } from "./to-booking";

export async function listPendingDrafts(query: ListQuery): Promise<Page<PendingDraft>> {
  const page = newestFirst(query);
  const pending = { expiresAt: { gt: new Date() }, usedAt: null, voidedAt: null, conversation: { playground: false } };
  const rows = await db().draft.findMany({ ...page, where: { ...page.where, ...pending } });
  return toNewestPage(rows, query.limit, toPendingDraft);
}
