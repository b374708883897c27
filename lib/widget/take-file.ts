import "server-only";
import { type Attach, attaching, standInFor } from "@/lib/attachments/attach-files";
import { type CheckedFile, digestOf } from "@/lib/attachments/check-file";
import { withStoredFiles } from "@/lib/attachments/file-store";
import { limitAddressFiles, requireRoom } from "@/lib/attachments/visitor-total";
import type { Visitor } from "@/lib/auth/find-visitor";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { FileQuery, FileResponse } from "@/lib/contracts/chat";
import { localeOf } from "@/lib/contracts/locale";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import { passToStaff } from "@/lib/conversations/pass-to-staff";
import { toChatMessage, toReply } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { isAnyoneThere } from "@/lib/desk/staff-presence";
import { chatAccess } from "@/lib/mail/resuming/chat-access";
import { resumedMail } from "@/lib/mail/resuming/resume-chat";
import { answerKeyStart } from "@/lib/mail/sent-mail";
import { storeAnswer } from "@/lib/mail/store-answer";
import { handOffFile } from "./hand-off-file";

/** A visitor's file goes to staff, and starts no turn: no reader sees it. */
export async function takeFile(visitor: Visitor, query: FileQuery, file: CheckedFile): Promise<FileResponse> {
  const { conversationId: id, clientMessageId: key = newId() } = query;
  const mail = await resumedMail(visitor, id);
  const clientKey = mail ? answerKeyStart(mail) + key : `${visitor.id}:${key}`;
  const requestHash = digestOf(file);
  const earlier = await storedUnder(clientKey, requestHash);
  if (earlier) return earlier;

  const { visitorId } = id ? await chatAccess(visitor, id) : { visitorId: visitor.id };
  const conversation = id ? found(await db().conversation.findFirst({ where: { id, visitorId } })) : null;
  const text = standInFor(file, localeOf(conversation?.locale ?? query.locale));
  await requireRoom(db(), visitorId, file.bytes.length);
  await limitAddressFiles(file.bytes.length);
  await withStoredFiles([file], (stored) => {
    const attach: Attach = async (transaction, messageId) => {
      await requireRoom(transaction, visitorId, file.bytes.length);
      await transaction.message.update({ where: { id: messageId }, data: { requestHash } });
      return attaching(stored, { wordless: true })(transaction, messageId);
    };
    return mail ? storeAnswer(mail, key, text, attach) : storeInOwnChat(visitor, query, { text, clientKey }, attach);
  });
  return found(await storedUnder(clientKey, requestHash));
}

async function storeInOwnChat(
  visitor: Visitor,
  { conversationId, locale, timeZone, pageUrl }: FileQuery,
  { text, clientKey }: { text: string; clientKey: string },
  attach: Attach,
): Promise<void> {
  const isStaffThere = await isAnyoneThere();
  await db().$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${clientKey}, 0))`;
    if (await transaction.message.count({ where: { clientKey } })) return;
    const start = { visitorId: visitor.id, opening: text, locale: localeOf(locale), timeZone, pageUrl };
    const id = conversationId ?? (await transaction.conversation.create({ data: start })).id;
    const conversation = await lockConversation(transaction, visitor.id, id);
    const message = await transaction.message.create({
      data: { conversationId: id, role: "visitor", text, clientKey, dropped: true },
    });
    await attach(transaction, message.id);
    if (conversation.withStaff) await passToStaff(transaction, visitor, conversation, message);
    else await handOffFile(transaction, visitor, conversation, { text, isStaffThere });
  });
}

/** The reply to a file is stored with it, so it is the message that follows. */
async function storedUnder(clientKey: string, requestHash: string): Promise<FileResponse | null> {
  const message = await db().message.findUnique({ where: { clientKey } });
  if (!message) return null;
  if (message.requestHash !== requestHash) throw new ApiError("idempotency_conflict");
  const { conversationId, position } = message;
  const next = await db().message.findFirst({
    where: { conversationId, position: { gt: position } },
    orderBy: { position: "asc" },
  });
  const reply = next?.kind === "handoff" && !next.replyToId ? toReply(next) : null;
  return { conversationId, message: toChatMessage(message), reply };
}
