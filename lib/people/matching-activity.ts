import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { type Activity, activity } from "./activity";

const TABLES = [Prisma.sql`"Booking"`, Prisma.sql`"Lead"`, Prisma.sql`"VisitorContact"`];
const RECENT_ROWS = 1_000;

/** The next rows of each table whose contact or name holds a needle, newest first. */
export function matchingActivity(needles: string[], from: Activity, take: number): Promise<Activity[][]> {
  return Promise.all(TABLES.map((table) => matchesIn(table, needles, from, take)));
}

/** When each of these contacts was last seen in a row that matches. */
export async function newestMatches(needles: string[], contacts: string[]): Promise<Map<string, Date>> {
  const matches = TABLES.map(
    (table) => Prisma.sql`SELECT "createdAt" FROM ${table} WHERE contact = key AND ${holdsNeedle(needles)}`,
  );
  const rows = await queryRows(db(), activity.extend({ at: z.date().nullable() }))`
    SELECT key, (SELECT max("createdAt") FROM (${Prisma.join(matches, " UNION ALL ")}) matches) AS at
    FROM unnest(${contacts}::text[]) AS key`;
  return new Map(rows.flatMap(({ key, at }) => (at ? [[key, at]] : [])));
}

/** A condition on the `contact` and `name` columns in scope. One or two letters of a contact would match anyone. */
export function holdsNeedle(needles: string[]): Prisma.Sql {
  const tests = needles.flatMap((needle) => [
    ...([...needle].length < 3 ? [] : [Prisma.sql`strpos(lower(contact), ${needle}) > 0`]),
    Prisma.sql`strpos(fold_for_search(name), ${needle}) > 0`,
  ]);
  return Prisma.sql`(${Prisma.join(tests, " OR ")})`;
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
  const indexed = needles.map((needle) => Prisma.sql`person_grams(contact, name) @> ${gramsOf(needle)}::text[]`);
  return queryRows(db(), activity)`
    SELECT "createdAt" AS at, contact AS key
    FROM (SELECT "createdAt", contact, name FROM ${table} WHERE ${Prisma.join(indexed, " OR ")} OFFSET 0) candidates
    WHERE ${after} AND ${holdsNeedle(needles)} ${order} LIMIT ${take}`;
}

/** As `person_grams` in the migrations cuts them. */
function gramsOf(needle: string): string[] {
  const characters = [...needle];
  if (characters.length < 3) return [needle];
  return characters.slice(2).map((_, start) => characters.slice(start, start + 3).join(""));
}
