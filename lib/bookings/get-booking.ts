import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { BookingDetail } from "@/lib/contracts/bookings";
import { db } from "@/lib/db/database";
import { toLead } from "@/lib/leads/to-lead";
import { toBooking, toFollowUp } from "./to-booking";

export async function getBooking(id: string): Promise<BookingDetail> {
  const oldestFirst = { orderBy: { createdAt: "asc" } } as const;
  const row = found(
    await db().booking.findUnique({ where: { id }, include: { followUps: oldestFirst, leads: oldestFirst } }),
  );
  return { ...toBooking(row), followUps: row.followUps.map(toFollowUp), leads: row.leads.map(toLead) };
}
