import type { ChatMessage } from "@/lib/contracts/chat";
import type { Outgoing } from "../host";
import type { ChatState } from "./chat";

/** Each message once, whether it came from the list, from a stream, or has yet to be sent. */
export function shownMessages({
  stored,
  fresh,
  unsent,
}: Pick<ChatState, "stored" | "fresh" | "unsent">): ChatMessage[] {
  const shown = new Map<string, ChatMessage>();
  for (const message of [...stored, ...fresh, ...unsent.map(asMessage)]) {
    if (!shown.has(keyOf(message))) shown.set(keyOf(message), message);
  }
  return [...shown.values()];
}

/** The same before and after the server has stored it. */
export function keyOf(message: ChatMessage): string {
  return (message.role === "visitor" && message.clientMessageId) || message.id;
}

export function asMessage({ clientMessageId, text, at }: Outgoing): ChatMessage {
  return { role: "visitor", id: clientMessageId, clientMessageId, text, createdAt: new Date(at).toISOString() };
}

/** A person has been asked for, left a message, or has written. */
export function awaitsPerson(messages: ChatMessage[]): boolean {
  return messages.some(
    (message) =>
      message.role === "staff" ||
      (message.role === "assistant" &&
        [message.kind, message.also].some((kind) => kind === "handoff" || kind === "receipt")),
  );
}

export function isReplyDue({ unsent, working, stopped }: ChatState): boolean {
  return stopped === undefined && (working || unsent.some(({ failure }) => !failure));
}
