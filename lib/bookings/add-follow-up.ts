import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { FollowUp } from "@/lib/contracts/bookings";
import type { Staff } from "@/lib/contracts/staff";
import { db } from "@/lib/db/database";
import { settleHandoffs } from "@/lib/desk/settle-handoffs";
import { toFollowUp } from "./to-booking";

/** It also answers the handoffs that led to the booking. What the visitor raised afterwards stays open. */
export function addFollowUp(bookingId: string, text: string, staff: Staff): Promise<FollowUp> {
  return db().$transaction(async (transaction) => {
    const booking = found(await transaction.booking.findUnique({ where: { id: bookingId } }));
    if (booking.conversationId) await settleHandoffs(transaction, booking.conversationId, booking.createdAt);
    await transaction.booking.updateMany({ where: { id: bookingId, status: "new" }, data: { status: "contacted" } });
    return toFollowUp(await transaction.followUp.create({ data: { bookingId, text, authorName: staff.name } }));
  });
}
