import "server-only";
import { z } from "zod";
import type { ListQuery } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { readTimeCursor } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { readSearch } from "./read-search";
import { holdsNeedle, holdsWords, mayHoldNeedle, mayHoldWords, RECENT_ROWS } from "./search-conditions";

const TABLES = {
  Booking: { table: Prisma.sql`"Booking"`, text: Prisma.sql`topic` },
  Lead: { table: Prisma.sql`"Lead"`, text: Prisma.sql`message` },
};
const NEWEST_FIRST = Prisma.sql`ORDER BY "createdAt" DESC, id DESC`;

const idRow = z.object({ id: z.string() });

/**
 * The ids of a page of bookings or leads that meet `among` and the search, and of one more. Undefined with nothing to
 * look for. Common words fill the page from the most recent rows, and rare ones are quick in the index.
 */
export async function matchingRequests(
  kind: keyof typeof TABLES,
  typed: string | undefined,
  among: Prisma.Sql,
  { cursor, limit }: ListQuery,
): Promise<string[] | undefined> {
  const search = await readSearch(typed);
  if (!search) return undefined;
  const { words, needles, browsers } = search;
  const { table, text } = TABLES[kind];
  const from = readTimeCursor(cursor);
  const wanted = Prisma.sql`${among} ${from ? Prisma.sql`AND ("createdAt", id) < (${from.at}, ${from.id})` : Prisma.empty}`;
  const byCode = Prisma.sql`"visitorId" = ANY (${browsers}::text[])`;
  const pageOf = async (rows: Prisma.Sql): Promise<string[]> => {
    const matches = await queryRows(db(), idRow)`
      SELECT id FROM (${rows}) candidates
      WHERE ${wanted} AND (${byCode} OR ${holdsNeedle(needles)} OR ${holdsWords(text, words)})
      ${NEWEST_FIRST} LIMIT ${limit + 1}`;
    return matches.map(({ id }) => id);
  };
  const recent = await pageOf(Prisma.sql`SELECT * FROM ${table} WHERE ${wanted} ${NEWEST_FIRST} LIMIT ${RECENT_ROWS}`);
  if (recent.length > limit) return recent;
  return pageOf(Prisma.sql`
    SELECT * FROM ${table} WHERE ${byCode} OR ${mayHoldNeedle(needles)} OR ${mayHoldWords(text, words)} OFFSET 0`);
}
