import "server-only";
import { RANK } from "@/lib/contracts/ranks";
import { MOST_COUNTED, type WaitingCounts, waitingCounts } from "@/lib/contracts/waiting";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRow } from "@/lib/db/query-rows";
import { getSettings } from "@/lib/settings/get-settings";
import { overdueBefore, STILL_WAITING } from "./still-waiting";

type Tally = WaitingCounts["booking"];

/** A burst counts as one, as it is listed. */
const HANDOFFS = Prisma.join(
  [RANK.withContact, RANK.anonymous, RANK.pastShare, RANK.burst].map(
    (rank) => Prisma.sql`(SELECT since FROM (${STILL_WAITING.handoff}) every WHERE rank = ${rank}
      ORDER BY since LIMIT ${rank === RANK.burst ? 1 : MOST_COUNTED})`,
  ),
  " UNION ALL ",
);

export async function countWaiting(): Promise<WaitingCounts> {
  const lateSince = overdueBefore(await getSettings());
  return {
    booking: await tally(STILL_WAITING.booking, lateSince),
    lead: await tally(STILL_WAITING.lead, lateSince),
    handoff: await tally(HANDOFFS, lateSince),
  };
}

function tally(waiting: Prisma.Sql, lateSince: Date): Promise<Tally> {
  return queryRow(db(), waitingCounts.shape.booking)`
    SELECT count(*)::int AS waiting, count(*) FILTER (WHERE since <= ${lateSince})::int AS overdue
    FROM (SELECT since FROM (${waiting}) waiting ORDER BY since LIMIT ${MOST_COUNTED}) longest`;
}
