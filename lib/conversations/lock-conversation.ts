import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import { LOCALES } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";

const lockedConversation = z.object({
  id: z.string(),
  locale: z.enum(LOCALES),
  playground: z.boolean(),
  withStaff: z.boolean(),
  /** The message being answered now, and those that wait behind it. */
  answeringId: z.string().nullable(),
  queue: z.array(z.string()),
});
export type LockedConversation = z.output<typeof lockedConversation>;

/** Someone else's conversation is not found. What a lapsed lease left behind does not count as pending. */
export async function lockConversation(
  transaction: Transaction,
  visitorId: string,
  id: string,
): Promise<LockedConversation> {
  const [conversation] = await queryRows(transaction, lockedConversation)`
    SELECT id, locale, playground, "takenOverAt" IS NOT NULL AS "withStaff",
      CASE WHEN "leaseUntil" > now() THEN "answeringId" END AS "answeringId",
      to_json(CASE WHEN "leaseUntil" > now() THEN queue ELSE '{}' END) AS queue
    FROM "Conversation" WHERE id = ${id} AND "visitorId" = ${visitorId} FOR NO KEY UPDATE`;
  return found(conversation);
}
