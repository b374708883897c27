import "server-only";
import { log } from "@/lib/config/log";
import { sharedInstance } from "@/lib/config/shared-instance";
import { db } from "@/lib/db/database";
import type { ExaminedReply } from "@/lib/db/generated/client";
import { examineBatch } from "./examine-batch";
import { unexaminedReplies } from "./unexamined";

export const RECENT_MS = 90 * 86_400_000;

const CURSOR_KEY = "review.examinedUntil";
const BATCH = 100;
/** Older ones are passed over, as after an upgrade or a flood. */
const MOST_MESSAGES_BEHIND = 4_000;
/** A reply bears the time at which its transaction began, so one that is a little older may still appear. */
const LATE_MS = 10_000;
const READER_WAITS_MS = 1_000;

const line = sharedInstance("examining", () => ({ last: Promise.resolve() as Promise<unknown> }));

/** Catches up with the replies given since, until `signal` says to stop. A failure leaves them for the next call. */
export async function examineLatest(signal = AbortSignal.timeout(READER_WAITS_MS)): Promise<void> {
  try {
    while ((await inLine(examineNext)) && !signal.aborted);
  } catch (err) {
    log().warn({ err }, "examining replies paused");
  }
}

/** Null for a reply in the playground, or for any other message. */
export async function examined(id: string): Promise<ExaminedReply | null> {
  await inLine(async () => {
    const replies = await unexaminedReplies({ id }, 1);
    if (replies.length > 0) await examineBatch(replies);
  });
  return db().examinedReply.findUnique({ where: { messageId: id } });
}

/** True if more are waiting. */
async function examineNext(): Promise<boolean> {
  const stored = await db().setting.findUnique({ where: { key: CURSOR_KEY } });
  const cursor = Math.max(Number(stored?.value ?? 0), Date.now() - RECENT_MS);
  const oldest = await db().message.findFirst({
    where: { createdAt: { gte: new Date(cursor) } },
    select: { createdAt: true },
    orderBy: { createdAt: "desc" },
    skip: MOST_MESSAGES_BEHIND,
  });
  const replies = await unexaminedReplies({ since: oldest?.createdAt ?? new Date(cursor) }, BATCH);
  if (replies.length === 0) return false;
  const taken = await examineBatch(replies);
  const value = Math.min(replies[taken - 1]!.createdAt.getTime(), Date.now() - LATE_MS);
  await db().setting.upsert({ where: { key: CURSOR_KEY }, create: { key: CURSOR_KEY, value }, update: { value } });
  return taken < replies.length || taken === BATCH;
}

/** Two batches at once would each start a group for the same question. */
function inLine<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = line.last.then(work);
  line.last = result.catch(() => {});
  return result;
}
