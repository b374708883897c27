import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { rememberContact } from "@/lib/contacts/remember-contact";
import { ApiError } from "@/lib/contracts/api-error";
import type { BookingRequest } from "@/lib/contracts/bookings";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { TEST_CHAT } from "@/lib/contracts/templates/booking-replies";
import { stateOf } from "@/lib/conversations/draft-states";
import type { Transaction } from "@/lib/db/database";
import { type Booking, Prisma } from "@/lib/db/generated/client";
import { transactionTime } from "@/lib/db/transaction-time";
import { joinBooking } from "@/lib/desk/join-wait";
import type { RequestMark } from "@/lib/http/idempotency";
import { queueReceipt } from "@/lib/mail/sending/queue-receipt";
import { rankRequest } from "@/lib/notifications/rank-request";
import { recordEvent } from "@/lib/notifications/record-event";
import { followCardEdit } from "./follow-card-edit";
import { passGate } from "./gate";
import { lockDraft, withdrawnDraft } from "./lock-draft";
import { lockRecentChat } from "./lock-recent-chat";

type Submission = { visitor: Visitor | null; settings: Settings; locale: Locale; now: Date; mark?: RequestMark };

/** The only way that a booking comes to be: form, card and typed confirmation all end here. */
export async function submitBooking(
  transaction: Transaction,
  request: BookingRequest,
  { visitor, settings, locale, now, mark }: Submission,
): Promise<{ booking: Booking; isNew: boolean }> {
  const draft = request.draftId ? await lockDraft(transaction, visitor, request.draftId) : null;
  if (draft?.booking) return { booking: draft.booking, isNew: false };
  if (!settings.bookingEnabled) throw new ApiError("booking_closed");
  const state = draft ? stateOf(draft, now) : "pending";
  if (state !== "pending") throw state === "expired" ? new ApiError("draft_expired") : withdrawnDraft();
  const defaultZone = draft?.timeZone ?? visitor?.timeZone ?? settings.timeZone;
  const callBack = passGate(request, { settings, locale, defaultZone, now });
  if (draft?.conversation.playground) throw new ApiError("conflict", { message: TEST_CHAT });

  if (draft) {
    await transaction.draft.update({ where: { id: draft.id }, data: { usedAt: now } });
    await transaction.conversation.updateMany({
      where: { id: draft.conversationId },
      data: { dialogue: Prisma.DbNull },
    });
  }
  const booking = await transaction.booking.create({
    data: {
      ...callBack,
      ...mark,
      source: draft ? "assistant" : "form",
      draftId: draft?.id,
      conversationId: draft?.conversationId ?? (visitor && (await lockRecentChat(transaction, visitor.id, now))),
      visitorId: visitor?.id,
      createdAt: await transactionTime(transaction),
    },
  });
  if (draft) await followCardEdit(transaction, draft, booking.contact);
  await joinBooking(transaction, booking);
  if (visitor) await rememberContact(transaction, visitor.id, booking.contact, booking.name);
  const rank = await rankRequest(transaction, booking.contact);
  if (rank !== booking.waitRank)
    await transaction.booking.update({ where: { id: booking.id }, data: { waitRank: rank } });
  const told = {
    ...callBack,
    id: booking.id,
    source: booking.source,
    conversationId: booking.conversationId,
    startsAt: booking.startsAt?.toISOString() ?? null,
    endsAt: booking.endsAt?.toISOString() ?? null,
  };
  await recordEvent(transaction, "booking.created", told, { rank });
  if (settings.emailReceipts) await queueReceipt(transaction, booking, locale);
  return { booking, isNew: true };
}
