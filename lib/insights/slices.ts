import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import type { Period } from "./period";

/** A conversation that is neither staff's own test nor the source of spam. It expects the alias `c`. */
export const COUNTED_CONVERSATION = Prisma.sql`
  NOT c.playground AND NOT EXISTS (SELECT FROM "Booking" WHERE "conversationId" = c.id AND status = 'spam' OFFSET 0)`;

/**
 * The period's rows of `table`, about `size` at a time, each slice as a subquery. A query blocks the embedded
 * database's process, so visitors are served between slices.
 */
export async function* slicesOf(table: Prisma.Sql, period: Period, size: number): AsyncGenerator<Prisma.Sql> {
  for (let start = period.start; start < period.end;) {
    const [next] = await queryRows(db(), z.object({ createdAt: z.date() }))`
      SELECT "createdAt" FROM (${table}) whole WHERE "createdAt" > ${start} AND "createdAt" < ${period.end}
      ORDER BY "createdAt" OFFSET ${size - 1} LIMIT 1`;
    const end = next?.createdAt ?? period.end;
    yield Prisma.sql`(SELECT * FROM (${table}) whole WHERE "createdAt" >= ${start} AND "createdAt" < ${end} OFFSET 0)`;
    start = end;
  }
}
