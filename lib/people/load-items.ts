import "server-only";
import { attachedTo } from "@/lib/attachments/attached-to";
import type { Reply, ReplyKind } from "@/lib/contracts/chat";
import { doorOf } from "@/lib/contracts/doors";
import type { TimelineItem } from "@/lib/contracts/timeline";
import { db } from "@/lib/db/database";

export type TimelineEntry = Pick<TimelineItem, "type" | "id">;

const LOADERS = { message: messages, booking: bookings, lead: leads, follow_up: followUps };

/** In the order given, less any that was erased meanwhile. */
export async function loadItems(entries: TimelineEntry[]): Promise<TimelineItem[]> {
  const loaded = await Promise.all(
    Object.entries(LOADERS).map(([type, load]) => {
      const ids = entries.filter((entry) => entry.type === type).map(({ id }) => id);
      return ids.length > 0 ? load(ids) : [];
    }),
  );
  const items = new Map(loaded.flat().map((item) => [`${item.type} ${item.id}`, item]));
  return entries.flatMap(({ type, id }) => items.get(`${type} ${id}`) ?? []);
}

async function messages(ids: string[]): Promise<TimelineItem[]> {
  const rows = await db().message.findMany({
    where: { id: { in: ids } },
    select: {
      id: true,
      createdAt: true,
      text: true,
      role: true,
      conversationId: true,
      kind: true,
      authorName: true,
      detail: true,
      conversation: { select: { door: true } },
    },
  });
  return rows.map(({ createdAt, kind, detail, conversation, ...message }) => ({
    type: "message",
    at: createdAt.toISOString(),
    ...message,
    ...attachedTo({ detail }),
    door: doorOf(conversation?.door),
    kind: kind as ReplyKind | null,
    links: (detail as Partial<Reply> | null)?.links,
  }));
}

async function bookings(ids: string[]): Promise<TimelineItem[]> {
  const rows = await db().booking.findMany({
    where: { id: { in: ids } },
    include: { followUps: { select: { createdAt: true }, orderBy: { createdAt: "asc" }, take: 1 } },
  });
  return rows.map((booking) => ({
    type: "booking",
    id: booking.id,
    at: booking.createdAt.toISOString(),
    text: booking.topic,
    source: booking.source,
    status: booking.status,
    name: booking.name,
    startsAt: booking.startsAt?.toISOString() ?? null,
    endsAt: booking.endsAt?.toISOString() ?? null,
    timeZone: booking.timeZone,
    conversationId: booking.conversationId,
    firstFollowUpAt: booking.followUps[0]?.createdAt.toISOString() ?? null,
  }));
}

async function leads(ids: string[]): Promise<TimelineItem[]> {
  const rows = await db().lead.findMany({ where: { id: { in: ids } } });
  return rows.map((lead) => ({
    type: "lead",
    id: lead.id,
    at: lead.createdAt.toISOString(),
    text: lead.message,
    name: lead.name,
    conversationId: lead.conversationId,
    bookingId: lead.bookingId,
    joinedTo: lead.joinedTo,
    handledAt: lead.handledAt?.toISOString() ?? null,
  }));
}

async function followUps(ids: string[]): Promise<TimelineItem[]> {
  const rows = await db().followUp.findMany({
    where: { id: { in: ids } },
    include: { booking: { select: { createdAt: true } } },
  });
  return rows.map((followUp) => ({
    type: "follow_up",
    id: followUp.id,
    at: followUp.createdAt.toISOString(),
    text: followUp.text,
    authorName: followUp.authorName,
    bookingId: followUp.bookingId,
    requestedAt: followUp.booking.createdAt.toISOString(),
  }));
}
