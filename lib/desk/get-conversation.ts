import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { presence } from "@/lib/contracts/presence";
import type { HandoffReason } from "@/lib/contracts/trace";
import { PRESENCE } from "@/lib/conversations/presence";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { mailReach } from "@/lib/mail/mail-reach";
import { requestWaitsOf } from "./request-waits";

const LATEST = { orderBy: { createdAt: "desc" }, take: 50 } as const;

export async function getConversation(id: string): Promise<ConversationDetail> {
  const { visitor, handoffs, bookings, leads, ...conversation } = found(
    await db().conversation.findUnique({
      where: { id },
      include: {
        visitor: { include: { contacts: LATEST } },
        handoffs: { where: { handledAt: null }, select: { reason: true } },
        assignee: { select: { id: true, name: true } },
        bookings: LATEST,
        leads: LATEST,
      },
    }),
  );
  const [where] = await queryRows(db(), z.object({ presence }))`
    SELECT ${PRESENCE} AS presence FROM "Conversation" c WHERE id = ${id}`;
  return {
    id,
    door: conversation.door,
    presence: found(where).presence,
    presentAt: conversation.presentAt?.toISOString() ?? null,
    mail: await mailReach(id),
    assignee: conversation.assignee,
    visitorId: visitor.id,
    name: visitor.name,
    contact: visitor.contact ?? visitor.contacts[0]?.contact ?? null,
    contacts: visitor.contacts.map(({ contact }) => contact),
    playground: conversation.playground,
    pageUrl: conversation.pageUrl,
    timeZone: conversation.timeZone,
    takenOverBy: conversation.takenOverBy,
    waitingSince: conversation.waitingSince?.toISOString() ?? null,
    lastMessageAt: conversation.lastMessageAt.toISOString(),
    createdAt: conversation.createdAt.toISOString(),
    handoffReasons: [...new Set(handoffs.map(({ reason }) => reason as HandoffReason))],
    bookings: bookings.map(({ id, topic, createdAt, status }) => ({
      id,
      text: topic,
      createdAt: createdAt.toISOString(),
      open: status === "new",
    })),
    leads: leads.map(({ id, message, createdAt, handledAt }) => ({
      id,
      text: message,
      createdAt: createdAt.toISOString(),
      open: handledAt === null,
    })),
    waitsAs: (await requestWaitsOf(db(), id)).map((wait) => ({ ...wait, since: wait.since.toISOString() })),
  };
}
