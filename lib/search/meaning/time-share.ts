import { LRUCache } from "lru-cache";
import { sharedInstance } from "@/lib/config/shared-instance";
import { currentSender } from "@/lib/http/sender";

/** A third of each minute. In memory, since each instance has models of its own. */
const SHARE_MS = 20_000;
const WINDOW_MS = 60_000;

const spent = sharedInstance(
  "model-time",
  () => new LRUCache<string, number>({ max: 10_000, ttl: WINDOW_MS, noUpdateTTL: true }),
);

export function isPastTimeShare(): boolean {
  const sender = currentSender();
  return sender !== null && (spent.get(sender) ?? 0) > SHARE_MS;
}

/** Time in the line counts too, so that many messages at once use a share up sooner. */
export async function countingTime<Result>(call: Promise<Result>): Promise<Result> {
  const [sender, startedAt] = [currentSender(), performance.now()];
  try {
    return await call;
  } finally {
    if (sender) spent.set(sender, (spent.get(sender) ?? 0) + performance.now() - startedAt);
  }
}
