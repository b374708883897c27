import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { ChatRequest, ChatResponse, Transcript, TranscriptQuery } from "@/lib/contracts/chat";
import { getTranscript } from "@/lib/conversations/get-transcript";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { answerKeyStart, type SentMail } from "../sent-mail";
import { storeAnswer } from "../store-answer";
import { resumedMail } from "./resume-chat";

/** What a visitor has of a conversation: on whose behalf they act in it, and with `only`, no more than these messages. */
export type ChatAccess = { visitorId: string; only?: Prisma.MessageWhereInput };

export async function chatAccess(visitor: Visitor, conversationId: string): Promise<ChatAccess> {
  const mail = await resumedMail(visitor, conversationId);
  const owner = mail && (await db().conversation.findUnique({ where: { id: conversationId } }));
  return mail && owner ? { visitorId: owner.visitorId, only: shownThrough(mail) } : { visitorId: visitor.id };
}

/** The first browser may chat on, and the assistant may then repeat its details or show it a card. */
function shownThrough(mail: SentMail): Prisma.MessageWhereInput {
  return {
    position: { gte: mail.position },
    OR: [{ role: "staff" }, { clientKey: { startsWith: answerKeyStart(mail) } }],
  };
}

export async function transcriptFor(visitor: Visitor, id: string, query: TranscriptQuery): Promise<Transcript> {
  const { visitorId, only } = await chatAccess(visitor, id);
  const transcript = await getTranscript(visitorId, id, query, only);
  return only ? { ...transcript, withStaff: true, working: false } : transcript;
}

/** Null unless the message is for a chat that this visitor came to by a link. */
export async function writeAsResumed(visitor: Visitor, request: ChatRequest): Promise<ChatResponse | null> {
  const mail = await resumedMail(visitor, request.conversationId);
  if (!mail) return null;
  await storeAnswer(mail, request.clientMessageId ?? newId(), request.message);
  return { conversationId: mail.conversationId, reply: null };
}
