import "server-only";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { type Activity, activity } from "./activity";

const TABLES = [
  Prisma.sql`SELECT "createdAt" AS at, contact AS key FROM "Booking"`,
  Prisma.sql`SELECT "createdAt" AS at, contact AS key FROM "Lead"`,
  Prisma.sql`
    SELECT "lastMessageAt" AS at, coalesce(given.contact, c."visitorId") AS key FROM "Conversation" c
    LEFT JOIN LATERAL (SELECT contact FROM "VisitorContact" WHERE "visitorId" = c."visitorId" OFFSET 0) given ON true
    WHERE NOT playground`,
];

/** The next rows of each table, newest first. */
export function recentActivity(from: Activity, take: number): Promise<Activity[][]> {
  return Promise.all(
    TABLES.map(
      (table) => queryRows(db(), activity)`
        SELECT at, key FROM (${table}) activity
        WHERE at <= ${from.at} AND (at < ${from.at} OR key COLLATE "C" < ${from.key})
        ORDER BY at DESC, key COLLATE "C" DESC LIMIT ${take}`,
    ),
  );
}
