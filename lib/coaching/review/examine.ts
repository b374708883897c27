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
  const newest = await messageTime(cursor, 0);
  if (!newest) return false;
  const settledBefore = Date.now() - LATE_MS;
  const since = (await messageTime(cursor, MOST_MESSAGES_BEHIND)) ?? new Date(cursor);
  const replies = await unexaminedReplies({ since }, BATCH);
  const taken = replies.length > 0 ? await examineBatch(replies) : 0;
  const hasMore = taken < replies.length || taken === BATCH;
  const value = Math.min(hasMore ? replies[taken - 1]!.createdAt.getTime() : newest.getTime() + 1, settledBefore);
  await db().setting.upsert({ where: { key: CURSOR_KEY }, create: { key: CURSOR_KEY, value }, update: { value } });
  return hasMore;
}

/** Of the message that stands `skip` places before the newest, if it is past the cursor. */
async function messageTime(cursor: number, skip: number): Promise<Date | undefined> {
  const where = { createdAt: { gte: new Date(cursor) } };
  return (await db().message.findFirst({ where, select: { createdAt: true }, orderBy: { createdAt: "desc" }, skip }))
    ?.createdAt;
}

/** Two batches at once would each start a group for the same question. */
function inLine<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = line.last.then(work);
  line.last = result.catch(() => {});
  return result;
}
