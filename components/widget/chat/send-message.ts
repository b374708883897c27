import type { ChatMessage, ChatResponse } from "@/lib/contracts/chat";
import type { Outgoing } from "../host";
import { openCard, saveEdits } from "./card-edits";
import { type Chat, newId } from "./chat";
import { noteArrivals } from "./note-arrivals";
import { postMessage } from "./post-message";
import { describeFailure, request } from "./request";
import { asMessage } from "./shown-messages";
import { syncMessages } from "./sync-messages";

export function sendMessage(chat: Chat, typed: string): void {
  void sendTyped(chat, typed);
}

export async function sendTyped(chat: Chat, typed: string): Promise<void> {
  const text = typed.toWellFormed().replaceAll("\0", "").trim();
  if (!text) return;
  chat.host.emit("message", { text });
  await deliver(chat, { clientMessageId: newId(), text, at: Date.now() });
}

/** For a new message, a retry, and one that a reload interrupted. */
export async function deliver(chat: Chat, { clientMessageId, text }: Outgoing): Promise<void> {
  const outgoing = { clientMessageId, text, at: Date.now() };
  const { signal } = chat.turns;
  chat.set({ unsent: [...othersThan(chat, outgoing), outgoing], stopped: undefined, notice: undefined });
  const opened = await awaitOpening(chat);
  if (signal.aborted) return opened();
  try {
    if (chat.host.memory.read().cardEdits) await saveEditsBefore(chat, text);
    const response = await postMessage(chat, outgoing, ({ conversationId, ...progress }) => {
      enterConversation(chat, conversationId);
      chat.set({ progress });
      opened();
    });
    if (!signal.aborted) showReply(chat, outgoing, response);
  } catch (error) {
    const failed = { ...outgoing, failure: describeFailure(chat, error) };
    if (!signal.aborted) chat.set({ unsent: [...othersThan(chat, outgoing), failed], progress: undefined });
  }
  opened();
}

/** Two messages without a conversation's id would start two conversations. Call the result to let the next one go. */
export async function awaitOpening(chat: Chat): Promise<() => void> {
  while (chat.opening) await chat.opening;
  let opened = (): void => {};
  if (!chat.state.conversationId) {
    chat.opening = new Promise<void>((resolve) => (opened = resolve)).then(() => (chat.opening = undefined));
  }
  return opened;
}

/** A message may correct the card or confirm it. Its code must not send a detail that the visitor has typed over. */
async function saveEditsBefore(chat: Chat, text: string): Promise<void> {
  const fault = await saveEdits(chat);
  const code = openCard(chat)?.code;
  if (fault && code && text.normalize("NFKC").replace(/\D/g, "") === code) throw fault;
}

export function discard(chat: Chat, outgoing: Outgoing): void {
  chat.set({ unsent: othersThan(chat, outgoing) });
}

export async function stopReply(chat: Chat, question: string): Promise<void> {
  chat.set({ stopped: question });
  await chat.opening;
  const { conversationId } = chat.state;
  if (!conversationId) return;
  await request(chat, `DELETE /api/conversations/${conversationId}/turn`).catch(() => chat.set({ stopped: undefined }));
}

function showReply(chat: Chat, outgoing: Outgoing, { conversationId, reply }: ChatResponse): void {
  const replies: ChatMessage[] = reply ? [{ ...reply, role: "assistant" }] : [];
  enterConversation(chat, conversationId);
  noteArrivals(chat, replies);
  chat.set({
    fresh: [...chat.state.fresh, asMessage(outgoing), ...replies],
    unsent: othersThan(chat, outgoing),
    progress: undefined,
    working: false,
  });
  void syncMessages(chat);
}

export function enterConversation(chat: Chat, conversationId: string): void {
  chat.host.memory.write({ conversationId, activeAt: Date.now() });
  chat.set({ conversationId });
}

function othersThan({ state }: Chat, { clientMessageId }: Outgoing): Outgoing[] {
  return state.unsent.filter((other) => other.clientMessageId !== clientMessageId);
}
