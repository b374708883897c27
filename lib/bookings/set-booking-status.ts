import "server-only";
import type { BookingDetail, BookingStatus } from "@/lib/contracts/bookings";
import { db } from "@/lib/db/database";
import { endBookingWait } from "@/lib/desk/end-wait";
import { getBooking } from "./get-booking";

export async function setBookingStatus(id: string, status: BookingStatus): Promise<BookingDetail> {
  await db().$transaction(async (transaction) => {
    if (status !== "new") await endBookingWait(transaction, id);
    await transaction.booking.updateMany({ where: { id }, data: { status } });
  });
  return getBooking(id);
}
