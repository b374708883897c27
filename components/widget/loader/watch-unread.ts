import type { ResultOf } from "@/lib/contracts/routes/route-types";
import type { Host } from "../host";

const EVERY_MS = 15_000;
const FOR_MS = 30 * 86_400_000;

/**
 * For a visitor who comes back with a recent conversation: one look, since staff may answer any conversation,
 * and more only while a person is awaited. The messenger takes over once `isLoaded`.
 */
export async function watchUnread(host: Host, isLoaded: () => unknown): Promise<void> {
  const { token, conversationId, seenId = "", activeAt = 0, waiting } = host.memory.read();
  if (isLoaded() || !conversationId || Date.now() - activeAt > FOR_MS) return;
  try {
    if (!document.hidden) {
      const response = await fetch(`${host.origin}/api/conversations/${conversationId}/messages?after=${seenId}`, {
        headers: { authorization: `Bearer ${token}` },
      });
      const { items }: Partial<ResultOf<"GET /api/conversations/[id]/messages">> = await response.json();
      if (!items || isLoaded()) return;
      host.showUnread(items.filter(({ role }) => role === "staff").length);
      if (!waiting) return;
    }
  } catch {}
  setTimeout(watchUnread, EVERY_MS, host, isLoaded);
}
