import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import type { Transcript, TranscriptQuery } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { listMessages } from "./list-messages";
import { PRESENCE_IS_DUE, reportPresence } from "./presence";

const stateRow = z.object({ withStaff: z.boolean(), working: z.boolean(), isDue: z.boolean() });

export async function getTranscript(
  visitorId: string,
  id: string,
  query: TranscriptQuery,
  only?: Prisma.MessageWhereInput,
): Promise<Transcript> {
  // Read before the messages, so that "not working" never comes with a list that lacks the reply.
  const [state] = await queryRows(db(), stateRow)`
    SELECT "takenOverAt" IS NOT NULL AS "withStaff", coalesce("leaseUntil" > now(), false) AS working,
      ${PRESENCE_IS_DUE} AS "isDue"
    FROM "Conversation" c WHERE id = ${id} AND "visitorId" = ${visitorId}`;
  const { isDue, ...shown } = found(state);
  if (query.watching && isDue) await reportPresence(visitorId, id, { presence: "here" });
  return { ...shown, ...(await listMessages(id, query, only)) };
}
