import type { ConversationDetail, DeskMessage } from "@/lib/contracts/inbox";
import type { OutgoingState } from "@/lib/contracts/outbox";

export type Delivery =
  | { state: "seen"; at: string }
  | { state: "unseen" | "unreachable" }
  | { state: Exclude<OutgoingState["status"], "cancelled">; outgoing: OutgoingState };

/** The most that is known of a reply. `isFollowed` says that the visitor has written since. */
export function deliveryOf(
  message: DeskMessage,
  { presence, door }: Pick<ConversationDetail, "presence" | "door">,
  isFollowed: boolean,
): Delivery | null {
  if (message.role === "visitor") return null;
  const { seenAt, outgoing } = message;
  if (seenAt) return { state: "seen", at: seenAt };
  if (outgoing && outgoing.status !== "cancelled") {
    const isRoutine = message.role === "assistant" && ["pending", "sent"].includes(outgoing.status);
    return isRoutine ? null : { state: outgoing.status, outgoing };
  }
  // Not every client says what it has shown, and one that wrote back has probably shown this.
  if (message.role === "assistant" || isFollowed) return null;
  return { state: door || presence === "left" ? "unreachable" : "unseen" };
}
