import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { MessagesQuery, Transcript } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { listMessages } from "./list-messages";

export async function getTranscript(visitorId: string, id: string, query: MessagesQuery): Promise<Transcript> {
  // Read before the messages, so that "not working" never comes with a list that lacks the reply.
  const [state] = await db().$queryRaw<Pick<Transcript, "withStaff" | "working">[]>`
    SELECT "takenOverAt" IS NOT NULL AS "withStaff", coalesce("leaseUntil" > now(), false) AS working
    FROM "Conversation" WHERE id = ${id} AND "visitorId" = ${visitorId}`;
  return { ...found(state), ...(await listMessages(id, query)) };
}
