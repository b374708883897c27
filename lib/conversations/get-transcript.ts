import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import type { MessagesQuery, Transcript } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { listMessages } from "./list-messages";

const stateRow = z.object({ withStaff: z.boolean(), working: z.boolean() });

export async function getTranscript(visitorId: string, id: string, query: MessagesQuery): Promise<Transcript> {
  // Read before the messages, so that "not working" never comes with a list that lacks the reply.
  const [state] = await queryRows(db(), stateRow)`
    SELECT "takenOverAt" IS NOT NULL AS "withStaff", coalesce("leaseUntil" > now(), false) AS working
    FROM "Conversation" WHERE id = ${id} AND "visitorId" = ${visitorId}`;
  return { ...found(state), ...(await listMessages(id, query)) };
}
