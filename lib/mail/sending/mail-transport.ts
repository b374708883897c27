import "server-only";
import { attachedTo } from "@/lib/attachments/attached-to";
import { loadFile } from "@/lib/attachments/file-store";
import type { Attachment } from "@/lib/contracts/attachments";
import { FILE_LIMITS } from "@/lib/contracts/file-limits";
import { localeOf, type Text } from "@/lib/contracts/locale";
import { markWaiting } from "@/lib/conversations/pass-to-staff";
import { db } from "@/lib/db/database";
import { isGivenUp } from "@/lib/outbox/settle";
import type { Outgoing, Settled, Transport } from "@/lib/outbox/transport";
import { addressOf } from "../mail-reach";
import { EMAIL } from "../sent-mail";
import { newReference, signToken } from "../signed-tokens";
import { postLetter } from "./post-letter";
import { receiptData } from "./queue-receipt";
import { receiptLetter, repliesLetter } from "./write-letters";

const ADDRESS_GONE: Text = {
  en: "The address was taken off this conversation before the mail left.",
  zh: "邮件发出之前，这个邮箱已从对话中移除。",
};

export const mailTransport: Transport = {
  name: EMAIL,
  async send(waiting) {
    const [first] = waiting;
    const { conversationId } = first;
    if (!conversationId) return [await sendReceipt(first)];
    const replies = waiting.filter((row) => row.conversationId === conversationId);
    const seen = replies.filter(({ message }) => message?.seenAt);
    if (seen.length > 0) return [{ ids: idsOf(seen), status: "cancelled" }];
    const address = await addressOf(conversationId);
    if (address !== first.recipient) return [await redirect(idsOf(replies), address)];
    // A mail that is tried again holds what it held, since the first try may have arrived.
    const together = replies.filter(({ reference }) => reference === first.reference);
    return [await sendReplies(first, conversationId, withinOneMail(together))];
  },
};

async function sendReceipt({ id, recipient: address, data }: Outgoing): Promise<Settled> {
  const { locale, window } = receiptData.parse(data);
  return { ids: [id], ...(await postLetter({ address, locale, id, write: (frame) => receiptLetter(frame, window) })) };
}

async function sendReplies(first: Outgoing, conversationId: string, rows: Outgoing[]): Promise<Settled> {
  const [ids, reference] = [idsOf(rows), first.reference ?? newReference()];
  // Stored first, as a bounce or an answer can come before the result is.
  await db().outgoingMessage.updateMany({ where: { id: { in: ids } }, data: { reference } });
  const conversation = await db().conversation.findUnique({ where: { id: conversationId }, select: { locale: true } });
  const replies = rows.flatMap(({ message }) => message ?? []);
  const result = await postLetter({
    address: first.recipient,
    locale: localeOf(conversation?.locale),
    id: signToken("answer", reference),
    files: await Promise.all(rows.flatMap(filesOf).map(loadFile)),
    write: (frame) => repliesLetter(frame, reference, replies),
  });
  if (isGivenUp(result, first.attempts)) await markWaiting(db(), conversationId);
  return { ids, ...result };
}

/** The visitor or staff have corrected the address since. */
async function redirect(ids: string[], address: string | null): Promise<Settled> {
  if (!address) return { ids, status: "failed", cause: ADDRESS_GONE };
  await db().outgoingMessage.updateMany({ where: { id: { in: ids } }, data: { recipient: address, reference: null } });
  return { ids, status: "pending", until: new Date() };
}

/** The first replies, whose files together are no more than one may be. The rest follow in another mail. */
function withinOneMail(rows: Outgoing[]): Outgoing[] {
  let bytes = 0;
  return rows.filter((row) => (bytes += filesOf(row).reduce((sum, { size }) => sum + size, 0)) <= FILE_LIMITS.bytes);
}

function filesOf({ message }: Outgoing): Attachment[] {
  return (message && attachedTo(message).attachments) ?? [];
}

function idsOf(rows: Outgoing[]): string[] {
  return rows.map(({ id }) => id);
}
