import "server-only";
import type { Attached, Attachment } from "@/lib/contracts/attachments";
import { PICTURE_TYPES } from "@/lib/contracts/file-limits";
import type { Locale } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import type { Message } from "@/lib/db/generated/client";
import { attachmentMessages } from "@/lib/i18n/attachments";

/** Runs in the transaction that stores a message, so that it is never seen without its files. */
export type Attach = (transaction: Transaction, messageId: string) => Promise<Message>;

export function attaching(attachments: Attachment[], { wordless }: Pick<Attached, "wordless"> = {}): Attach {
  return async (transaction, messageId) => {
    const where = { id: { in: attachments.map(({ id }) => id) } };
    await transaction.attachment.updateMany({ where, data: { messageId } });
    return transaction.message.update({ where: { id: messageId }, data: { detail: { attachments, wordless } } });
  };
}

/** The text of a message that is only a file. It leaves the name out, since the text reaches models and channels. */
export function standInFor({ type }: Pick<Attachment, "type">, locale: Locale): string {
  return attachmentMessages[locale][PICTURE_TYPES.includes(type) ? "picture" : "pdf"];
}
