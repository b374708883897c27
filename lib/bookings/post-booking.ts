import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { BookingReceipt, BookingRequest } from "@/lib/contracts/bookings";
import { type Locale, localeOf } from "@/lib/contracts/locale";
import { appendReply } from "@/lib/conversations/append-reply";
import { db } from "@/lib/db/database";
import type { Booking } from "@/lib/db/generated/client";
import { findEarlier, markOf } from "@/lib/http/idempotency";
import { getSettings } from "@/lib/settings/get-settings";
import { receiptReply } from "./booking-replies";
import { submitBooking } from "./submit-booking";

type Call = { body: BookingRequest; visitor: Visitor | null; locale: Locale; request: Request };

/** A booking from the form or from a card. A card's conversation gets its receipt in the same transaction. */
export function postBooking({ body, visitor, locale, request }: Call): Promise<Response> {
  const mark = markOf(request, visitor?.id, body);
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.booking.findUnique({ where }));
    if (earlier) return respond(earlier, body.draftId ? 200 : 201);
    const settings = await getSettings(transaction);
    const submission = { visitor, settings, locale, mark, now: new Date() };
    const { booking, isNew } = await submitBooking(transaction, body, submission);
    if (isNew && booking.draftId && booking.conversationId) {
      const where = { id: booking.conversationId };
      const conversation = await transaction.conversation.findUniqueOrThrow({ where, select: { locale: true } });
      await appendReply(transaction, where.id, receiptReply(booking, settings, localeOf(conversation.locale)));
    }
    return respond(booking, isNew ? 201 : 200);
  });
}

function respond({ id, source }: Booking, status: number): Response {
  return Response.json({ booking: { id, source } } satisfies BookingReceipt, { status });
}
