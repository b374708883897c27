import "server-only";
import { type Locale, localeOf } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { appendReply } from "@/lib/conversations/append-reply";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import { recordHandoff } from "@/lib/conversations/pass-to-staff";
import { db } from "@/lib/db/database";
import { escapeMarkdown, paragraphs, say } from "@/lib/i18n/say";
import { queueForDoor } from "@/lib/outbox/queue-for-door";
import { getSettings } from "@/lib/settings/get-settings";
import type { Outcome } from "@/lib/turns/record-reply";
import { closedSetOf } from "../rules/closed-sets";
import { replyLanguage } from "../turn/reply-language";
import type { Turn } from "../turn/run-turn";
import { wordDecision } from "../wording/word-decision";
import { tellDanger } from "./tell-danger";

/** Before all else, whatever the conversation was about. A booking under way is left as it stands. */
export async function answerEmergency(turn: Turn): Promise<Outcome | null> {
  const { message, settings, locale } = turn.question;
  const score = await dangerIn(message);
  if (!score) return null;
  turn.trace({ type: "intent", intent: "emergency", score: Math.round(score * 100) / 100 });
  const { reply, write } = await wordDecision({ kind: "handoff", reason: "emergency" }, turn);
  return {
    reply: { ...reply, text: paragraphs(emergencyLine(settings, locale), reply.text), choices: undefined },
    write,
  };
}

/**
 * For a message that gets no turn, as while staff hold the conversation: they may have stepped away. The line is put
 * in the transcript, once for each urgent handoff, and the conversation stays theirs.
 */
export async function warnWhileUnanswered(id: string, message: string): Promise<void> {
  if (!(await dangerIn(message))) return;
  const settings = await getSettings();
  const conversation = await db().conversation.findUnique({ where: { id }, include: { visitor: true } });
  if (!conversation) return;
  const locale = replyLanguage(message, localeOf(conversation.locale));
  const text = paragraphs(emergencyLine(settings, locale), say(settings, locale, "handoffEmergency"));
  await db().$transaction(async (transaction) => {
    await lockConversation(transaction, conversation.visitorId, id);
    const handoff = { reason: "emergency", text: message, newContact: false } as const;
    if (!(await recordHandoff(transaction, conversation.visitor, conversation, handoff))) return;
    const reply = await appendReply(transaction, id, { kind: "handoff", text, citations: [] });
    await queueForDoor(transaction, id, reply.id);
  });
}

async function dangerIn(message: string): Promise<number | undefined> {
  return closedSetOf(message) ? undefined : tellDanger(message);
}

function emergencyLine(settings: Settings, locale: Locale): string {
  return escapeMarkdown(settings.emergencyLine) || say(settings, locale, "emergency");
}
