import type { Presence } from "@/lib/contracts/presence";
import type { Chat } from "./chat";
import { request } from "./request";

export function isWatched({ state }: Chat): boolean {
  return state.open && !document.hidden;
}

/** Tells staff of a change, and of replies that are newly on the screen. Polls keep "here" up in between. */
export function reportPresence(chat: Chat, presence: Presence = isWatched(chat) ? "here" : "away"): void {
  const { conversationId, stored } = chat.state;
  const { reported } = chat;
  const seen = stored
    .filter(({ id, role }) => presence === "here" && role === "staff" && !reported.has(id))
    .map(({ id }) => id)
    .slice(-200);
  if (!conversationId || !chat.host.memory.read().token || (presence === chat.presence && !seen.length)) return;
  chat.presence = presence;
  for (const id of seen) reported.add(id);
  request(chat, `PUT /api/conversations/${conversationId}/presence`, {
    body: { presence, seen },
    keepalive: true,
  }).catch(() => seen.forEach((id) => reported.delete(id)));
}
