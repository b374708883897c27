import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Transaction } from "@/lib/db/database";
import type { Locale } from "@/lib/contracts/locale";

export type LockedConversation = {
  id: string;
  locale: Locale;
  playground: boolean;
  withStaff: boolean;
  /** The message being answered now, and those that wait behind it. */
  answeringId: string | null;
  queue: string[];
};

/** Someone else's conversation is not found. What a lapsed lease left behind does not count as pending. */
export async function lockConversation(
  transaction: Transaction,
  visitorId: string,
  id: string,
): Promise<LockedConversation> {
  const [conversation] = await transaction.$queryRaw<LockedConversation[]>`
    SELECT id, locale, playground, "takenOverAt" IS NOT NULL AS "withStaff",
      CASE WHEN "leaseUntil" > now() THEN "answeringId" END AS "answeringId",
      to_json(CASE WHEN "leaseUntil" > now() THEN queue ELSE '{}' END) AS queue
    FROM "Conversation" WHERE id = ${id} AND "visitorId" = ${visitorId} FOR NO KEY UPDATE`;
  return found(conversation);
}
