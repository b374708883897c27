import "server-only";
import { RANK } from "@/lib/contracts/ranks";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";

/** A digest leaves once the burst has paused for this long, or else has gone on for the longer time. */
export const QUIET_MS = 30_000;
const LONGEST_MS = 10 * 60_000;

/** The deliveries that one digest stands for. Null, and they are put off, while more are still coming. */
export async function gatherBurst(
  channelId: string,
  now: Date,
): Promise<{ where: Prisma.DeliveryWhereInput; count: number } | null> {
  const unsent = { channelId, rank: RANK.burst, nextAttemptAt: { not: null } };
  const { _count, _min, _max } = await db().delivery.aggregate({
    where: unsent,
    _count: true,
    _min: { createdAt: true },
    _max: { createdAt: true },
  });
  if (!_min.createdAt || !_max.createdAt) return null;
  const dueAt = new Date(Math.min(+_max.createdAt + QUIET_MS, +_min.createdAt + LONGEST_MS));
  if (dueAt <= now) return { where: { ...unsent, createdAt: { lte: _max.createdAt } }, count: _count };
  await db().delivery.updateMany({ where: unsent, data: { nextAttemptAt: dueAt } });
  return null;
}
