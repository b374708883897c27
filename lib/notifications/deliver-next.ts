import "server-only";
import { log } from "@/lib/config/log";
import { RANK } from "@/lib/contracts/ranks";
import { db } from "@/lib/db/database";
import { type Channel, type Delivery, type Event, Prisma } from "@/lib/db/generated/client";
import { getSettings } from "@/lib/settings/get-settings";
import { gatherBurst } from "./gather-burst";
import { digestNotification, toNotification } from "./notification";
import { sendToChannel } from "./send-to-channel";
import type { Failure } from "./services/service";
import { takeSendSlot } from "./take-send-slot";

/** The wait after each failed attempt. They add up to a day. */
const BACK_OFF_SECONDS = [5, 10, 20, 60, 120, 300, 900, 1_800, 3_600, 7_200, 14_400, 28_800, 28_800];
const JITTER = 0.1;

/** Attempts the channel's first due delivery, by rank and then by time. False when there is no more to do for now. */
export async function deliverNext(channelId: string): Promise<boolean> {
  const now = new Date();
  const delivery = await db().delivery.findFirst({
    where: { channelId, nextAttemptAt: { lte: now } },
    orderBy: [{ rank: "asc" }, { nextAttemptAt: "asc" }],
    include: { event: true, channel: true },
  });
  // Prisma reads the three in turn, and an erasure can come between.
  if (!delivery?.event || !delivery.channel) return false;
  const { channel, event } = delivery;
  if ((channel.pausedUntil ?? now) > now) return false;
  // A webhook is read by a program, which gets every event.
  const isDigested = delivery.rank === RANK.burst && channel.type !== "webhook";
  const batch = isDigested ? await gatherBurst(channelId, now) : { where: { id: delivery.id }, count: 1 };
  if (!batch || (await takeSendSlot(channel)) > 0) return false;
  // The row stays due until the outcome is stored, so a crash in between sends it again.
  const failure = await attempt(channel, event, batch.count, delivery.reached);
  await (failure ? recordFailure(delivery, batch.where, failure) : recordSuccess(delivery, batch.where));
  return true;
}

/** A fault of our own counts as a failed attempt too, or one event would block its channel unseen. */
async function attempt(channel: Channel, event: Event, count: number, reached: string[]): Promise<Failure | null> {
  const settings = await getSettings();
  try {
    const notification = count > 1 ? digestNotification(event, count, settings) : toNotification(event, settings);
    return await sendToChannel(channel, notification, reached);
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

async function recordSuccess({ attempts }: Delivery, where: Prisma.DeliveryWhereInput): Promise<void> {
  await db().delivery.updateMany({
    where,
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
  where: Prisma.DeliveryWhereInput,
  { cause, final, retryAfterSeconds, reached }: Failure,
): Promise<void> {
  const backOff = final ? undefined : BACK_OFF_SECONDS[attempts];
  const nextAttemptAt = backOff
    ? inSeconds(Math.max(backOff * (1 + JITTER * Math.random()), retryAfterSeconds ?? 0))
    : null;
  const status = nextAttemptAt ? "retrying" : "failed";
  await db().delivery.updateMany({
    where,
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
