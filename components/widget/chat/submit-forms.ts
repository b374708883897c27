import type { DraftCard, Feedback } from "@/lib/contracts/chat";
import type { LeadReceipt } from "@/lib/contracts/leads";
import type { Chat } from "./chat";
import { dropConversation } from "./leave-conversation";
import { isRefusal, request, requestJson } from "./request";
import { syncMessages } from "./sync-messages";
import type { CallWindow } from "./wall-clock";

type Details = { name: string; contact: string };

export type DraftValues = Details & CallWindow & { topic: string };
export type LeadValues = Details & { message: string };

export async function confirmDraft(chat: Chat, draft: DraftCard, values: DraftValues): Promise<void> {
  const body = { ...values, name: values.name.trim() || undefined, draftId: draft.id, timeZone: draft.timeZone };
  const { booking } = await requestJson(chat, "POST /api/bookings", { body });
  remember(chat, values);
  chat.host.memory.write({ cardEdits: undefined });
  chat.host.emit("booking", { id: booking.id });
}

export async function renewDraft(chat: Chat, { id }: DraftCard): Promise<void> {
  await request(chat, `POST /api/drafts/${id}/renewal`);
}

/** `amends` is the key of an earlier try that turned out to have been stored. */
export type Attempt = { key: string; amends?: string };

export async function leaveMessage(chat: Chat, values: LeadValues, { key, amends }: Attempt): Promise<void> {
  function post(): Promise<LeadReceipt> {
    const body = {
      ...values,
      name: values.name.trim() || undefined,
      conversationId: chat.state.conversationId,
      amends,
    };
    return requestJson(chat, "POST /api/leads", { body, headers: { "idempotency-key": key } });
  }
  // The message matters more than the conversation that it was written in.
  const { lead } = await post().catch((error: unknown) => {
    if (!isRefusal(error, "unauthorized", "not_found")) throw error;
    dropConversation(chat);
    return post();
  });
  remember(chat, values);
  chat.host.emit("lead", { id: lead.id });
  const hasReceipt = chat.state.conversationId && (await syncMessages(chat));
  if (!hasReceipt) chat.set({ notice: chat.t.messageLeft });
}

export function sendFeedback(chat: Chat, id: string, feedback: Feedback): Promise<unknown> {
  return request(chat, `PUT /api/messages/${id}/feedback`, { body: { feedback } });
}

function remember({ host }: Chat, { name, contact }: Details): void {
  host.memory.write({ details: { name, contact } });
}
