import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { MailedReply, RequestMail } from "@/lib/contracts/mail";
import { db } from "@/lib/db/database";
import { endBookingWait } from "@/lib/desk/end-wait";
import { describeRequestMail, mailRequest, type Request, type Writing } from "@/lib/desk/mail-request";

export async function getBookingMail(id: string): Promise<RequestMail> {
  return describeRequestMail(await asRequest(id));
}

export async function mailBooking(id: string, writing: Writing): Promise<MailedReply> {
  const { conversationId, messageId } = await mailRequest(await asRequest(id), writing);
  await db().$transaction(async (transaction) => {
    await endBookingWait(transaction, id);
    await transaction.booking.updateMany({ where: { id, status: "new" }, data: { status: "contacted" } });
    await transaction.booking.updateMany({ where: { id, conversationId: null }, data: { conversationId } });
  });
  return { conversationId, messageId };
}

async function asRequest(id: string): Promise<Request> {
  const booking = found(await db().booking.findUnique({ where: { id } }));
  return { ...booking, text: booking.topic };
}
