import "server-only";
import { z } from "zod";
import { citation } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";

const RECENT_DAYS = 90;
const LATEST = 1_000;

/** A reply that stopped, or that the visitor turned a thumb down on. */
const miss = z.object({
  messageId: z.string(),
  conversationId: z.string(),
  visitorId: z.string(),
  /** The visitor's own words. */
  asked: z.string(),
  /** A follow-up completed from its conversation; otherwise the same words. */
  understood: z.string(),
  thumbDown: z.boolean(),
  citations: z.array(citation).nullable(),
  at: z.date(),
});
export type Miss = z.output<typeof miss>;

/** Newest first. Read from the messages each time, so that erasing a person erases their questions here too. */
export function findMisses(): Promise<Miss[]> {
  // The inner condition is spelled as the partial index Message_misses spells it.
  return queryRows(db(), miss)`
    SELECT miss.id AS "messageId", miss."conversationId", c."visitorId", question.text AS asked,
      coalesce(jsonb_path_query_first(t.steps, '$[*] ? (@.type == "understood" && @.followUp == true).question') #>> '{}', question.text) AS understood,
      miss.feedback IS NOT DISTINCT FROM 'down' AS "thumbDown", miss.detail -> 'citations' AS citations, miss."createdAt" AS at
    FROM (
      SELECT * FROM "Message" m
      WHERE (kind = 'stop' OR feedback = 'down' OR detail ->> 'also' = 'stop')
        AND "createdAt" > now() - make_interval(days => ${RECENT_DAYS})
        AND NOT EXISTS (SELECT FROM "SettledMiss" WHERE "messageId" = m.id)
      ORDER BY "createdAt" DESC LIMIT ${LATEST}
    ) miss
    JOIN "Message" question ON question.id = miss."replyToId"
    JOIN "Conversation" c ON c.id = miss."conversationId" AND NOT c.playground
    LEFT JOIN "Trace" t ON t."messageId" = miss.id
    ORDER BY miss."createdAt" DESC, miss.id DESC`;
}
