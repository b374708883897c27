import "server-only";
import { z } from "zod";
import { type Person, person } from "@/lib/contracts/people";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";

const summaryRow = person.omit({ contact: true, visitorId: true }).extend({ key: z.string(), lastActiveAt: z.date() });

/** A key is a contact or a browser's id, which never look alike. Keys with no history are left out. */
export async function summarisePeople(keys: string[]): Promise<Map<string, Person>> {
  const rows = await queryRows(db(), summaryRow)`
    SELECT key, summary.* FROM unnest(${keys}::text[]) AS key, LATERAL (
      SELECT (array_agg(name ORDER BY at DESC) FILTER (WHERE name <> ''))[1] AS name,
        (array_agg(words ORDER BY at DESC) FILTER (WHERE kind <> 'contact'))[1] AS "lastWords",
        max(at) FILTER (WHERE kind <> 'contact') AS "lastActiveAt",
        count(*) FILTER (WHERE kind = 'conversation')::int AS conversations,
        count(*) FILTER (WHERE kind = 'booking')::int AS bookings,
        count(*) FILTER (WHERE kind = 'lead')::int AS leads,
        bool_or(waiting) AS waiting
      FROM (
        SELECT 'booking' AS kind, "createdAt" AS at, name, left(topic, 200) AS words,
          status = 'new' AND (SELECT 1 FROM "FollowUp" WHERE "bookingId" = b.id LIMIT 1) IS NULL AS waiting
        FROM "Booking" b WHERE contact = key
        UNION ALL
        SELECT 'lead', "createdAt", name, left(message, 200), "handledAt" IS NULL FROM "Lead" WHERE contact = key
        UNION ALL
        SELECT 'contact', "createdAt", name, NULL, false FROM "VisitorContact" WHERE contact = key
        UNION ALL
        SELECT 'conversation', "lastMessageAt", NULL, opening, "waitingSince" IS NOT NULL FROM "Conversation"
        WHERE NOT playground AND "visitorId" = ANY (ARRAY(SELECT "visitorId" FROM "VisitorContact" WHERE contact = key) || key)
      ) history
    ) summary
    WHERE summary."lastActiveAt" IS NOT NULL`;
  return new Map(rows.map((row) => [row.key, toPerson(row)]));
}

function toPerson({ key, lastActiveAt, ...summary }: z.output<typeof summaryRow>): Person {
  const isContact = /[@+:]/.test(key);
  return {
    contact: isContact ? key : null,
    visitorId: isContact ? null : key,
    ...summary,
    lastActiveAt: lastActiveAt.toISOString(),
  };
}
