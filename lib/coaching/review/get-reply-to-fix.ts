import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { ReplyToFix } from "@/lib/contracts/review";
import type { TraceStep } from "@/lib/contracts/trace";
import { toReply } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import { foldText } from "@/lib/search/fold-text";
import { examined, examineLatest } from "./examine";
import { gather, itemKey, readUnsettled } from "./queue";

const OTHER_WORDINGS = 5;
const STAFF_REPLIES = 5;

export async function getReplyToFix(id: string): Promise<ReplyToFix> {
  const message = found(await db().message.findFirst({ where: { id, role: "assistant" }, include: { trace: true } }));
  const { conversationId, position, replyToId, trace } = message;
  const asked = found(await db().message.findUnique({ where: { id: found(replyToId) } }));
  const understood = (trace?.steps as TraceStep[] | undefined)?.find((step) => step.type === "understood");
  // "And on Sundays?" would teach nothing by itself.
  const text = understood?.followUp ? understood.question : (asked.wholeText ?? asked.text);
  await examineLatest();
  const row = await examined(id);
  const item = row ? (await readUnsettled()).filter((other) => itemKey(other) === itemKey(row)) : [];
  const others = gather(item, ({ question }) => foldText(question))
    .map(([{ question, messageId }]) => ({ text: question, messageId }))
    .filter((other) => other.messageId !== id && foldText(other.text) !== foldText(text));
  const staff = await db().message.findMany({
    where: { conversationId, role: "staff", position: { gt: position } },
    orderBy: { position: "asc" },
    take: STAFF_REPLIES,
  });
  return {
    // What staff typed in the playground is their own, and must outlast that chat.
    wordings: [{ text, messageId: row && id }, ...others.slice(0, OTHER_WORDINGS)],
    reply: toReply(message),
    staffReplies: staff.map((reply) => reply.text),
    state: row?.state ?? null,
  };
}
