import "server-only";
import { log } from "@/lib/config/log";
import { db } from "@/lib/db/database";
import { type Channel, type Delivery, type Event, Prisma } from "@/lib/db/generated/client";
import { getSettings } from "@/lib/settings/get-settings";
import { toNotification } from "./notification";
import { sendToChannel } from "./send-to-channel";
import type { Failure } from "./services/service";
import { takeSendSlot } from "./take-send-slot";

/** The wait after each failed attempt. They add up to a day. */
const BACK_OFF_SECONDS = [5, 10, 20, 60, 120, 300, 900, 1_800, 3_600, 7_200, 14_400, 28_800, 28_800];
const JITTER = 0.1;

/** Attempts the channel's longest-due delivery. False when there is no more to do for now. */
export async function deliverNext(channelId: string): Promise<boolean> {
  const now = new Date();
  const delivery = await db().delivery.findFirst({
    where: { channelId, nextAttemptAt: { lte: now } },
    orderBy: { nextAttemptAt: "asc" },
    include: { event: true, channel: true },
  });
  // Prisma reads the three in turn, and an erasure can come between.
  if (!delivery?.event || !delivery.channel) return false;
  const { channel, event } = delivery;
  if ((channel.pausedUntil ?? now) > now || (await takeSendSlot(channel)) > 0) return false;
  // The row stays due until the outcome is stored, so a crash in between sends it again.
  const failure = await attempt(channel, event, delivery.reached);
  await (failure ? recordFailure(delivery, failure) : recordSuccess(delivery));
  return true;
}

/** A fault of our own counts as a failed attempt too, or one event would block its channel unseen. */
async function attempt(channel: Channel, event: Event, reached: string[]): Promise<Failure | null> {
  const settings = await getSettings();
  try {
    return await sendToChannel(channel, toNotification(event, settings), reached);
  } catch (err) {
    log().error({ err, eventId: event.id }, "notification could not be written");
    return {
      cause: {
        en: "Frontdesk could not write this notification. Its log says where.",
        zh: "Frontdesk 未能生成这条通知，详情见日志。",
      },
    };
  }
}

async function recordSuccess({ id, attempts }: Delivery): Promise<void> {
  await db().delivery.updateMany({
    where: { id },
    data: {
      status: "delivered",
      attempts: attempts + 1,
      cause: Prisma.DbNull,
      lastAttemptAt: new Date(),
      nextAttemptAt: null,
    },
  });
}

async function recordFailure(
  { id, channelId, attempts }: Delivery,
  { cause, final, retryAfterSeconds, reached }: Failure,
): Promise<void> {
  const backOff = final ? undefined : BACK_OFF_SECONDS[attempts];
  const nextAttemptAt = backOff
    ? inSeconds(Math.max(backOff * (1 + JITTER * Math.random()), retryAfterSeconds ?? 0))
    : null;
  const status = nextAttemptAt ? "retrying" : "failed";
  await db().delivery.updateMany({
    where: { id },
    data: { status, attempts: attempts + 1, cause, reached, lastAttemptAt: new Date(), nextAttemptAt },
  });
  if (retryAfterSeconds) {
    await db().channel.updateMany({ where: { id: channelId }, data: { pausedUntil: inSeconds(retryAfterSeconds) } });
  }
  log().warn({ deliveryId: id, channelId, attempts: attempts + 1, status }, "notification not delivered");
}

function inSeconds(seconds: number): Date {
  return new Date(Date.now() + seconds * 1000);
}
