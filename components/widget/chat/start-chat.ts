import type { Chat } from "./chat";
import { isRefusal, requestJson } from "./request";
import { deliver } from "./send-message";
import { syncMessages } from "./sync-messages";

/** A message that a reload interrupted is sent on. An older one waits to be retried, as the visitor may have moved on. */
const RESUME_WITHIN_MS = 5 * 60_000;

export async function startChat(chat: Chat): Promise<void> {
  const { unsent = [], conversationId } = chat.host.memory.read();
  const interrupted = unsent.filter(({ failure, at }) => !failure && Date.now() - at < RESUME_WITHIN_MS);
  chat.set({
    conversationId,
    unsent: unsent.map((outgoing) => (interrupted.includes(outgoing) ? outgoing : { failure: " ", ...outgoing })),
  });
  for (const outgoing of interrupted) void deliver(chat, outgoing);
  await loadChat(chat);
}

export function reloadChat(chat: Chat): Promise<void> {
  chat.set({ status: "loading" });
  return loadChat(chat);
}

export async function loadChat(chat: Chat): Promise<void> {
  try {
    const [config, isSynced] = await Promise.all([
      requestJson(chat, `GET /api/widget?locale=${chat.locale}`, { anonymous: true }),
      syncMessages(chat),
    ]);
    chat.set({ config, status: isSynced ? "ready" : "unreachable" });
  } catch (error) {
    chat.set({ status: isRefusal(error, "origin_not_allowed") ? "refused" : "unreachable" });
  }
}
