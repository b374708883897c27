import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { type Activity, activity, newestActivityFirst } from "./activity";
import type { Search } from "./read-search";
import { holdsNeedle, mayHoldNeedle, RECENT_ROWS } from "./search-conditions";

const TABLES = [Prisma.sql`"Booking"`, Prisma.sql`"Lead"`, Prisma.sql`"VisitorContact"`];

/** The next rows of each table whose contact or name holds a needle, and the next browsers with the code, newest first. */
export async function matchingActivity(
  { needles, browsers }: Search,
  from: Activity,
  take: number,
): Promise<Activity[][]> {
  const byCode = (await activityOfBrowsers(browsers)).filter((row) => newestActivityFirst(from, row) < 0);
  return [...(await Promise.all(TABLES.map((table) => matchesIn(table, needles, from, take)))), byCode.slice(0, take)];
}

/** When each of these contacts was last seen in a row that matches. */
export async function newestMatches({ needles, browsers }: Search, contacts: string[]): Promise<Map<string, Date>> {
  const matches = TABLES.map(
    (table) => Prisma.sql`SELECT "createdAt" FROM ${table} WHERE contact = key AND ${holdsNeedle(needles)}`,
  );
  const rows = await queryRows(db(), activity.extend({ at: z.date().nullable() }))`
    SELECT key, (SELECT max("createdAt") FROM (${Prisma.join(matches, " UNION ALL ")}) matches) AS at
    FROM unnest(${contacts}::text[]) AS key`;
  const seen = [...rows.flatMap(({ key, at }) => (at ? { key, at } : [])), ...(await activityOfBrowsers(browsers))];
  // Oldest first, since a Map keeps the last value of a key.
  return new Map(
    seen
      .sort(newestActivityFirst)
      .reverse()
      .map(({ key, at }) => [key, at]),
  );
}

/** The people of these browsers, each at the time when the browser first came, newest first. */
async function activityOfBrowsers(browsers: string[]): Promise<Activity[]> {
  if (browsers.length === 0) return [];
  const rows = await queryRows(db(), activity)`
    SELECT v."createdAt" AS at, coalesce(given.contact, v.id) AS key FROM "Visitor" v
    LEFT JOIN LATERAL (SELECT contact FROM "VisitorContact" WHERE "visitorId" = v.id OFFSET 0) given ON true
    WHERE v.id = ANY (${browsers}::text[])`;
  return rows.sort(newestActivityFirst);
}

/**
 * The index reads every match, so it is quick only for a rare needle. A common one fills the page from the
 * most recent rows, and never gets that far.
 */
async function matchesIn(table: Prisma.Sql, needles: string[], from: Activity, take: number): Promise<Activity[]> {
  const after = Prisma.sql`"createdAt" <= ${from.at} AND ("createdAt" < ${from.at} OR contact COLLATE "C" < ${from.key})`;
  const order = Prisma.sql`ORDER BY "createdAt" DESC, contact COLLATE "C" DESC`;
  const recent = await queryRows(db(), activity)`
    SELECT "createdAt" AS at, contact AS key
    FROM (SELECT "createdAt", contact, name FROM ${table} WHERE ${after} ${order} LIMIT ${RECENT_ROWS}) recent
    WHERE ${holdsNeedle(needles)} ${order} LIMIT ${take}`;
  if (recent.length === take) return recent;
  return queryRows(db(), activity)`
    SELECT "createdAt" AS at, contact AS key
    FROM (SELECT "createdAt", contact, name FROM ${table} WHERE ${mayHoldNeedle(needles)} OFFSET 0) candidates
    WHERE ${after} AND ${holdsNeedle(needles)} ${order} LIMIT ${take}`;
}
