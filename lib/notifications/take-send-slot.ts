import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";
import type { Channel } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { SERVICES } from "./send-to-channel";
import type { RateLimit } from "./services/service";

/** The service counts when messages arrive, and some travel faster than others. */
const MARGIN = 1.05;

/** Counts one message against the service's rate limit and returns 0, or returns how many milliseconds to wait. */
export async function takeSendSlot({ id, type }: Pick<Channel, "id" | "type">): Promise<number> {
  const { rateLimits } = SERVICES[type];
  if (rateLimits.length === 0) return 0;
  return db().$transaction(async (transaction) => {
    const [channel] = await queryRows(transaction, z.object({ recentSends: z.array(z.number()) }))`
      SELECT "recentSends" FROM "Channel" WHERE id = ${id} FOR NO KEY UPDATE`;
    const sent = channel?.recentSends ?? [];
    const now = Date.now();
    const waitMs = Math.max(0, nextSlot(sent, rateLimits) - now);
    const kept = Math.max(...rateLimits.map(({ messages }) => messages));
    const data = waitMs ? { pausedUntil: new Date(now + waitMs) } : { recentSends: [...sent, now].slice(-kept) };
    await transaction.channel.updateMany({ where: { id }, data });
    return waitMs;
  });
}

function nextSlot(sent: number[], rateLimits: RateLimit[]): number {
  return Math.max(...rateLimits.map(({ messages, perMs }) => (sent.at(-messages) ?? 0) + perMs * MARGIN));
}
