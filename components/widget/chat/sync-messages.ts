import type { ChatMessage, Transcript } from "@/lib/contracts/chat";
import type { Outgoing } from "../host";
import { type Chat, NO_CONVERSATION } from "./chat";
import { dropConversation } from "./leave-conversation";
import { noteArrivals } from "./note-arrivals";
import { isWatched, reportPresence } from "./report-presence";
import { isRefusal, requestJson } from "./request";
import { awaitsPerson, keyOf, shownMessages } from "./shown-messages";

/** Brings the conversation up to date, one call at a time. False if the server could not be asked. */
export function syncMessages(chat: Chat): Promise<boolean> {
  const synced = Promise.resolve(chat.syncing).then(() => sync(chat));
  chat.syncing = synced;
  return synced;
}

export function markSeen(chat: Chat): void {
  const { host, state } = chat;
  const last = state.stored.at(-1);
  const { conversationId, seenId } = host.memory.read();
  if (!last || conversationId !== state.conversationId) return;
  reportPresence(chat);
  const unseen = isWatched(chat) ? [] : state.stored.slice(state.stored.findIndex(({ id }) => id === seenId) + 1);
  host.showUnread(unseen.filter(({ role }) => role === "staff").length);
  host.memory.write({
    seenId: isWatched(chat) ? last.id : seenId,
    activeAt: Date.parse(last.createdAt),
    waiting: awaitsPerson(state.stored),
  });
}

async function sync(chat: Chat): Promise<boolean> {
  // Another tab may have started a conversation, or left this one.
  const { conversationId } = chat.host.memory.read();
  if (conversationId !== chat.state.conversationId) chat.set({ ...NO_CONVERSATION, conversationId });
  if (!conversationId) return true;
  const known = settledPart(chat.state.stored);
  try {
    const { items, withStaff, working } = await readTranscript(chat, conversationId, known.at(-1)?.id);
    if (chat.state.conversationId !== conversationId) return true;
    // History that is read for the first time is not news.
    if (chat.state.status === "ready" && shownMessages(chat.state).length > 0) noteArrivals(chat, items);
    const stored = [...known, ...items];
    const keys = new Set(stored.map(keyOf));
    chat.set({ stored, withStaff, working, fresh: chat.state.fresh.filter((message) => !keys.has(keyOf(message))) });
    const unsent = chat.state.unsent.filter((outgoing) => !outgoing.failure || !wasAnswered(outgoing, stored));
    if (unsent.length < chat.state.unsent.length) chat.set({ unsent });
    markSeen(chat);
    return true;
  } catch (error) {
    const isGone = isRefusal(error, "not_found", "unauthorized");
    if (isGone && chat.state.conversationId === conversationId) dropConversation(chat);
    // The message to read on from has been deleted.
    if (isRefusal(error, "invalid")) chat.set({ stored: [] });
    return isGone;
  }
}

/** A card can still be sent, voided or renewed, so reading starts again from the first that is open. */
function settledPart(stored: ChatMessage[]): ChatMessage[] {
  const firstOpen = stored.findIndex(
    (message) => message.role === "assistant" && ["pending", "expired"].includes(message.draft?.state ?? ""),
  );
  return firstOpen < 0 ? stored : stored.slice(0, firstOpen);
}

async function readTranscript(chat: Chat, conversationId: string, after = "", cursor = ""): Promise<Transcript> {
  const query = new URLSearchParams({ limit: "200", after, cursor, watching: `${isWatched(chat)}` });
  const page = await requestJson(chat, `GET /api/conversations/${conversationId}/messages?${query}`);
  if (!page.nextCursor) return page;
  const rest = await readTranscript(chat, conversationId, "", page.nextCursor);
  return { ...rest, items: [...page.items, ...rest.items] };
}

function wasAnswered({ clientMessageId }: Outgoing, stored: ChatMessage[]): boolean {
  const index = stored.findIndex((message) => keyOf(message) === clientMessageId);
  return index >= 0 && stored.slice(index).some(({ role }) => role !== "visitor");
}
