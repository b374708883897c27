import "server-only";
import type { FollowUp } from "@/lib/contracts/bookings";
import type { Staff } from "@/lib/contracts/staff";
import { db } from "@/lib/db/database";
import { endBookingWait } from "@/lib/desk/end-wait";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { toFollowUp } from "./to-booking";

/** It also deals with the handoffs and messages that wait with the booking. What the visitor raised afterwards stays open. */
export function addFollowUp(bookingId: string, text: string, staff: Staff, mark?: RequestMark): Promise<FollowUp> {
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) =>
      transaction.followUp.findFirst({ where: { ...where, bookingId } }),
    );
    if (earlier) return toFollowUp(earlier);
    await endBookingWait(transaction, bookingId);
    await transaction.booking.updateMany({ where: { id: bookingId, status: "new" }, data: { status: "contacted" } });
    return toFollowUp(
      await transaction.followUp.create({ data: { bookingId, text, authorName: staff.name, ...mark } }),
    );
  });
}
