import "server-only";
import { max } from "date-fns/max";
import type { EventType } from "@/lib/contracts/events";
import type { Page } from "@/lib/contracts/list";
import type { Locale, Text } from "@/lib/contracts/locale";
import type { Delivery, DeliveryQuery } from "@/lib/contracts/notifications";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { consoleUrl } from "./notification";
import { FAILING } from "./retry-deliveries";

const include = { event: true, channel: { select: { id: true, type: true, name: true, pausedUntil: true } } } as const;

export async function listDeliveries({ status, ...query }: DeliveryQuery, locale: Locale): Promise<Page<Delivery>> {
  const page = newestFirst(query);
  const where = { ...page.where, ...(status === "failing" ? FAILING : { status }) };
  const rows = await db().delivery.findMany({ ...page, where, include });
  return toNewestPage(rows, query.limit, (row) => toDelivery(row, locale));
}

function toDelivery(
  { event, channel: { pausedUntil, ...channel }, ...row }: Prisma.DeliveryGetPayload<{ include: typeof include }>,
  locale: Locale,
): Delivery {
  const { name } = event.data as { name?: string | null };
  return {
    id: row.id,
    event: { id: event.id, type: event.type as EventType, from: name ?? event.contact, url: consoleUrl(event) },
    channel,
    status: row.status,
    attempts: row.attempts,
    cause: (row.cause as Text | null)?.[locale] ?? null,
    lastAttemptAt: row.lastAttemptAt?.toISOString() ?? null,
    nextAttemptAt: row.nextAttemptAt && max([row.nextAttemptAt, pausedUntil ?? 0, new Date()]).toISOString(),
    createdAt: row.createdAt.toISOString(),
  };
}
