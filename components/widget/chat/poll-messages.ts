import type { Chat } from "./chat";
import { awaitsPerson } from "./shown-messages";
import { loadChat } from "./start-chat";
import { markSeen, syncMessages } from "./sync-messages";

const TICK_MS = 500;
const QUIET_AFTER_MS = 10 * 60_000;

/** Polling, not a held connection: it passes any proxy, and any instance can answer it. */
export function pollMessages(chat: Chat, signal: AbortSignal): void {
  let polledAt = Date.now();
  let isPolling = false;
  const timer = setInterval(async () => {
    const { status } = chat.state;
    if (isPolling || status === "loading" || status === "refused" || Date.now() - polledAt < pause(chat)) return;
    isPolling = true;
    await (status === "ready" ? syncMessages(chat) : loadChat(chat));
    isPolling = false;
    polledAt = Date.now();
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => markSeen(chat), { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

function pause({ state: { open, stored, withStaff, working }, host }: Chat): number {
  if (document.hidden) return Infinity;
  const isAwaited = withStaff || working || awaitsPerson(stored);
  const isQuiet = !withStaff && Date.now() - (host.memory.read().activeAt ?? 0) > QUIET_AFTER_MS;
  const whileOpen = isAwaited ? 1_000 : 3_000;
  return whileOpen * (open ? 1 : 3) * (isQuiet ? 5 : 1);
}
