import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import type { Period } from "./period";
import { COUNTED_CONVERSATION, slicesOf } from "./slices";

const FIGURES = ["answers", "stops", "handoffs", "up", "down"] as const;
type Counts = Record<(typeof FIGURES)[number], number>;

const dayRow = z.record(z.enum(["index", ...FIGURES]), z.number());

const MESSAGES = Prisma.sql`
  SELECT "createdAt", "conversationId", kind, detail ->> 'also' AS also, feedback FROM "Message"`;

/** For each day of the period. An answer to part of a message also counts as the stop or handoff of the rest. */
export async function countReplies(period: Period, sliceRows: number): Promise<(Counts & { day: string })[]> {
  const days = period.days.map(({ day }) => ({ day, answers: 0, stops: 0, handoffs: 0, up: 0, down: 0 }));
  const starts = period.days.map(({ start }) => start.toISOString());
  for await (const slice of slicesOf(MESSAGES, period, sliceRows)) {
    const rows = await queryRows(db(), dayRow)`
      SELECT width_bucket("createdAt", (SELECT ${starts}::text[]::timestamptz[])) - 1 AS index,
        count(*) FILTER (WHERE kind = 'answer')::int AS answers,
        count(*) FILTER (WHERE 'stop' IN (kind, m.also))::int AS stops,
        count(*) FILTER (WHERE 'handoff' IN (kind, m.also))::int AS handoffs,
        count(*) FILTER (WHERE feedback = 'up')::int AS up,
        count(*) FILTER (WHERE feedback = 'down')::int AS down
      FROM ${slice} m
      WHERE kind IS NOT NULL AND (SELECT ${COUNTED_CONVERSATION} FROM "Conversation" c WHERE id = m."conversationId")
      GROUP BY 1`;
    for (const row of rows) {
      const day = days[row.index];
      if (day) for (const figure of FIGURES) day[figure] += row[figure];
    }
  }
  return days;
}
