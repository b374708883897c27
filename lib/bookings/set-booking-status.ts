import "server-only";
import type { BookingDetail, BookingStatus } from "@/lib/contracts/bookings";
import { db } from "@/lib/db/database";
import { getBooking } from "./get-booking";

export async function setBookingStatus(id: string, status: BookingStatus): Promise<BookingDetail> {
  await db().booking.updateMany({ where: { id }, data: { status } });
  return getBooking(id);
}
