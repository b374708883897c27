import "server-only";
import { z } from "zod";
import { FOLLOW_UP_BAND_HOURS, type Funnel } from "@/lib/contracts/insights";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import type { Period } from "./period";
import { slicesOf } from "./slices";

const waitRow = z.object({ source: z.enum(["assistant", "form"]), isNew: z.boolean(), minutes: z.number().nullable() });
type Wait = z.output<typeof waitRow>;
type BookingSource = Wait["source"];

const BOOKINGS = Prisma.sql`SELECT id, "createdAt", source, status, "conversationId" FROM "Booking"`;

/** The period's bookings, and how soon each was first followed up, whenever that was. */
export async function measureFollowUps(period: Period, sliceRows: number): Promise<Record<BookingSource, Funnel>> {
  const waits: Record<BookingSource, Wait[]> = { assistant: [], form: [] };
  for await (const slice of slicesOf(BOOKINGS, period, sliceRows)) {
    const rows = await queryRows(db(), waitRow)`
      SELECT source::text, status = 'new' AS "isNew",
        (SELECT extract(epoch FROM min("createdAt") - b."createdAt")::float8 / 60 FROM "FollowUp" WHERE "bookingId" = b.id) AS minutes
      FROM ${slice} b
      WHERE status <> 'spam' AND (SELECT playground FROM "Conversation" WHERE id = b."conversationId") IS NOT TRUE`;
    for (const wait of rows) waits[wait.source].push(wait);
  }
  return { assistant: funnelOf(waits.assistant), form: funnelOf(waits.form) };
}

function funnelOf(waits: Wait[]): Funnel {
  const minutes = Float64Array.from(waits.flatMap((wait) => wait.minutes ?? [])).sort();
  const limits = [-Infinity, ...FOLLOW_UP_BAND_HOURS.map((hours) => hours * 60)];
  return {
    bookings: waits.length,
    followedUp: minutes.length,
    dealtWith: waits.filter((wait) => !wait.isNew || wait.minutes !== null).length,
    medianMinutes: medianOf(minutes),
    bands: limits.map(
      (above, band) => minutes.filter((wait) => wait > above && wait <= (limits[band + 1] ?? Infinity)).length,
    ),
  };
}

function medianOf(sorted: Float64Array): number | null {
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return lower === undefined || upper === undefined ? null : (lower + upper) / 2;
}
