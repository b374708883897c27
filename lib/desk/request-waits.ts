import "server-only";
import { z } from "zod";
import type { Transaction } from "@/lib/db/database";
import { type Client, queryRows } from "@/lib/db/query-rows";
import { STILL_WAITING } from "./still-waiting";

const MOST_WAITS = 50;

const waitRow = z.object({ type: z.enum(["booking", "lead"]), id: z.string(), since: z.date() });
type Wait = z.output<typeof waitRow>;

/** The conversation's bookings and leads that are on the waiting list, the latest wait first. */
export function requestWaitsOf(client: Client, conversationId: string): Promise<Wait[]> {
  return queryRows(client, waitRow)`
    SELECT 'booking' AS type, id, since FROM (${STILL_WAITING.booking}) w WHERE "conversationId" = ${conversationId}
    UNION ALL
    SELECT 'lead', id, since FROM (${STILL_WAITING.lead}) w WHERE "conversationId" = ${conversationId}
    ORDER BY since DESC, id DESC LIMIT ${MOST_WAITS}`;
}

/** Whether the booking is on the waiting list. It then stays as it is until the transaction ends. */
export async function isBookingWaiting(transaction: Transaction, id: string): Promise<boolean> {
  await transaction.$executeRaw`SELECT 1 FROM "Booking" WHERE id = ${id} FOR NO KEY UPDATE`;
  const rows = await queryRows(transaction, waitRow.pick({ id: true }))`
    SELECT id FROM (${STILL_WAITING.booking}) w WHERE id = ${id}`;
  return rows.length > 0;
}
