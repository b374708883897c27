import "server-only";
import { v5 as derivedId } from "uuid";
import { mailOnlyVisitor } from "@/lib/contacts/email-keys";
import { tieContact } from "@/lib/contacts/remember-contact";
import { ApiError } from "@/lib/contracts/api-error";
import { localeOfText, type Text } from "@/lib/contracts/locale";
import type { MailedReply, MailReach, RequestMail } from "@/lib/contracts/mail";
import type { Staff } from "@/lib/contracts/staff";
import { db } from "@/lib/db/database";
import type { RequestMark } from "@/lib/http/idempotency";
import { addressOf, reachOf } from "@/lib/mail/mail-reach";
import { STOPPED } from "@/lib/mail/sending/post-letter";
import { EMAIL } from "@/lib/mail/sent-mail";
import { NO_SERVER } from "@/lib/notifications/mail/smtp";
import { outgoingStates } from "@/lib/outbox/outgoing-states";
import { replyAsStaff } from "./reply-as-staff";

/** A booking, or a message left. `text` is its topic or its message. */
export type Request = { id: string; contact: string; name: string | null; text: string; conversationId: string | null };

export type Writing = { staff: Staff; text: string; mark?: RequestMark };

const BLOCKS: Record<NonNullable<MailReach["blockedBy"]>, Text> = {
  no_address: { en: "They left no email address.", zh: "对方没有留下邮箱。" },
  no_server: NO_SERVER,
  stopped: STOPPED,
};

export async function describeRequestMail(request: Request): Promise<RequestMail> {
  const reach = await reachOf(request.contact);
  const latest = await db().outgoingMessage.findFirst({
    where: { conversationId: await threadOf(request), transport: EMAIL, status: { not: "cancelled" } },
    orderBy: { position: "desc" },
  });
  const state = latest?.messageId && (await outgoingStates([latest.messageId])).get(latest.messageId);
  const last = latest && state ? { ...state, createdAt: latest.createdAt.toISOString() } : null;
  return { ...reach, conversationId: latest?.conversationId ?? null, last };
}

/** A reply like any other, in a conversation that is made for it if need be, and mailed at once. */
export async function mailRequest(request: Request, { staff, text, mark }: Writing): Promise<MailedReply> {
  const { blockedBy } = await reachOf(request.contact);
  if (blockedBy) throw new ApiError("conflict", { message: BLOCKS[blockedBy] });
  const conversationId = await threadOf(request);
  if (conversationId !== request.conversationId) await beginThread(conversationId, request, text);
  const { id: messageId } = await replyAsStaff(conversationId, staff, text, mark);
  await db().outgoingMessage.updateMany({
    where: { conversationId, transport: EMAIL, status: "pending" },
    data: { nextAttemptAt: new Date() },
  });
  return { conversationId, messageId };
}

/** The chat that it came from, unless that chat's replies go elsewhere. */
async function threadOf({ id, contact, conversationId }: Request): Promise<string> {
  const chat = conversationId && (await db().conversation.findUnique({ where: { id: conversationId } }));
  if (chat && !chat.door && (await addressOf(chat.id)) === contact) return chat.id;
  return derivedId(`${id} ${contact}`, derivedId.URL);
}

/** No browser holds it, so no one who merely typed this address can read it. */
async function beginThread(id: string, { contact, name, text }: Request, reply: string): Promise<void> {
  const tokenHash = mailOnlyVisitor(contact);
  await db().$transaction(async (transaction) => {
    await transaction.visitor.createMany({ data: { tokenHash, contact }, skipDuplicates: true });
    const visitor = await transaction.visitor.update({
      where: { tokenHash },
      data: { contact, name: name ?? undefined },
    });
    await tieContact(transaction, { visitorId: visitor.id, contact, name, basis: "given" });
    const opening = [...text].slice(0, 200).join("");
    await transaction.conversation.createMany({
      data: { id, visitorId: visitor.id, opening, locale: localeOfText(`${reply} ${text}`), leftAt: new Date() },
      skipDuplicates: true,
    });
  });
}
