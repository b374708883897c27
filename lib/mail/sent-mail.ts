import "server-only";
import { addressKey } from "@/lib/contacts/email-keys";
import { db } from "@/lib/db/database";

/** The outbox's name for mail. */
export const EMAIL = "email";

/** One mail of replies. `position` is that of the first. */
export type SentMail = { reference: string; address: string; conversationId: string; position: bigint; sentAt: Date };

/** Null once the conversation or the address has been erased. */
export async function findSentMail(reference: string): Promise<SentMail | null> {
  const first = await db().outgoingMessage.findFirst({
    where: { transport: EMAIL, reference },
    orderBy: { position: "asc" },
    include: { message: { select: { conversationId: true, position: true } } },
  });
  if (!first?.message) return null;
  return { reference, address: first.recipient, ...first.message, sentAt: first.sentAt ?? first.createdAt };
}

/** What the `clientKey` starts with, of each message that came from this address by mail or through its link. */
export function answerKeyStart({ conversationId, address }: SentMail): string {
  return `mail.${conversationId}.${addressKey(address)}:`;
}
