import { readStored, useStored, writeStored } from "@/lib/client/console-storage";

/** What has been typed for a conversation and not sent. It stays in this browser until sign-out. */
export function useUnsentReply(conversationId: string): [string, (change: (now: string) => string) => void] {
  const key = `reply:${conversationId}`;
  return [useStored(key), (change) => writeStored(key, change(readStored(key)))];
}
