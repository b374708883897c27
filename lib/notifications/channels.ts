import "server-only";
import { seal, unseal } from "@/lib/auth/seal";
import { found, foundAny } from "@/lib/contracts/api-error";
import type { EventType } from "@/lib/contracts/events";
import type { ListQuery, Page } from "@/lib/contracts/list";
import {
  type Channel,
  type ChannelChange,
  type ChannelRequest,
  EVENT_TYPES,
  type SavedChannel,
} from "@/lib/contracts/notifications";
import { db } from "@/lib/db/database";
import { type Channel as ChannelRow, Prisma } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { findEarlier, type Idempotency } from "@/lib/http/idempotency";
import { maskTarget, readSecret, readTarget } from "./destination";
import { retryDeliveries } from "./retry-deliveries";

export async function listChannels(query: ListQuery): Promise<Page<Channel>> {
  const rows = await db().channel.findMany(newestFirst(query));
  return toNewestPage(rows, query.limit, toChannel);
}

export async function createChannel(
  { type, name = "", ...given }: ChannelRequest,
  { mark, secretBytes }: Idempotency,
): Promise<SavedChannel> {
  const sealedTarget = seal(await readTarget(type, given.target));
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.channel.findUnique({ where }));
    const id = earlier?.id ?? newId();
    const { sealedSecret, generated } = readSecret(type, given.secret, secretBytes(id));
    const data = { id, type, name, sealedTarget, sealedSecret, events: storedEvents(given.events), ...mark };
    return { ...toChannel(earlier ?? (await transaction.channel.create({ data }))), secret: generated };
  });
}

/** What is left out stays. A new address or secret is tried at once on whatever is still being retried. */
export async function changeChannel(
  id: string,
  { name, target, secret, events }: ChannelChange,
): Promise<SavedChannel> {
  const { type } = found(await db().channel.findUnique({ where: { id } }));
  const newTarget =
    target === undefined ? {} : { sealedTarget: seal(await readTarget(type, target)), pausedUntil: null };
  const newSecret = secret === undefined ? undefined : readSecret(type, secret);
  const row = await db().channel.update({
    where: { id },
    data: { name, ...newTarget, sealedSecret: newSecret?.sealedSecret, events: events && storedEvents(events) },
  });
  if (target !== undefined || newSecret) await retryDeliveries({ channelId: id, status: "retrying" });
  return { ...toChannel(row), secret: newSecret?.generated };
}

export async function removeChannel(id: string): Promise<void> {
  foundAny(await db().channel.deleteMany({ where: { id } }));
}

function storedEvents(chosen: readonly EventType[] = EVENT_TYPES): EventType[] | typeof Prisma.DbNull {
  const events = EVENT_TYPES.filter((type) => chosen.includes(type));
  return events.length === EVENT_TYPES.length ? Prisma.DbNull : events;
}

function toChannel({ id, type, name, sealedTarget, sealedSecret, events, createdAt }: ChannelRow): Channel {
  const target = unseal(sealedTarget);
  return {
    id,
    type,
    name,
    target: target && maskTarget(type, target),
    hasSecret: sealedSecret !== null,
    events: (events as EventType[] | null) ?? [...EVENT_TYPES],
    createdAt: createdAt.toISOString(),
  };
}
