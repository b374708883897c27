import type { ChatMessage } from "@/lib/contracts/chat";
import type { Chat } from "./chat";
import { shownMessages } from "./shown-messages";

/** Call it before the messages are shown: the host page hears of each reply once, however it came. */
export function noteArrivals(chat: Chat, messages: ChatMessage[]): void {
  const shown = new Set(shownMessages(chat.state).map(({ id }) => id));
  for (const message of messages) {
    if (message.role === "visitor" || shown.has(message.id)) continue;
    const { role, text } = message;
    chat.set({ stopped: undefined });
    chat.host.emit("reply", role === "staff" ? { role, text } : { role, text, kind: message.kind });
  }
}
