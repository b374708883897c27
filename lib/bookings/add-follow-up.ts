import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { FollowUp } from "@/lib/contracts/bookings";
import type { Staff } from "@/lib/contracts/staff";
import { db } from "@/lib/db/database";
import { settleHandoffs } from "@/lib/desk/settle-handoffs";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { toFollowUp } from "./to-booking";

/** It also answers the handoffs that led to the booking. What the visitor raised afterwards stays open. */
export function addFollowUp(bookingId: string, text: string, staff: Staff, mark?: RequestMark): Promise<FollowUp> {
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) =>
      transaction.followUp.findFirst({ where: { ...where, bookingId } }),
    );
    if (earlier) return toFollowUp(earlier);
    const booking = found(await transaction.booking.findUnique({ where: { id: bookingId } }));
    if (booking.conversationId) await settleHandoffs(transaction, booking.conversationId, booking.createdAt);
    await transaction.booking.updateMany({ where: { id: bookingId, status: "new" }, data: { status: "contacted" } });
    return toFollowUp(
      await transaction.followUp.create({ data: { bookingId, text, authorName: staff.name, ...mark } }),
    );
  });
}
