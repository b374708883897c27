import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Allowance } from "@/lib/contracts/connections";
import { doorOf } from "@/lib/contracts/doors";
import { db, type Transaction } from "@/lib/db/database";
import type { Connection, Correspondent } from "@/lib/db/generated/client";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import { WAITING } from "@/lib/outbox/settle";
import { type OpenConnection, openConnection } from "../open-connection";
import { partBytes } from "./to-parts";

type Room = { state: "open" | "spent" | "closed" | "answer-only"; messagesLeft: number; closesAt: Date };

export function correspondentIn(
  conversationId: string,
): Promise<(Correspondent & { connection: Connection | null }) | null> {
  return db().correspondent.findFirst({
    where: { visitor: { conversations: { some: { id: conversationId } } } },
    include: { connection: true },
  });
}

export function roomFor({ wroteAt, sentSince }: Correspondent, { service, canSend }: OpenConnection): Room {
  const { messages, hours } = service.limits;
  const closesAt = new Date((wroteAt?.getTime() ?? 0) + hours * 3_600_000);
  if (!canSend) return { state: "answer-only", messagesLeft: 0, closesAt };
  if (closesAt <= new Date()) return { state: "closed", messagesLeft: 0, closesAt };
  const messagesLeft = Math.max(0, messages - sentSince);
  return { state: messagesLeft > 0 ? "open" : "spent", messagesLeft, closesAt };
}

/** What staff may still send. Not found for a chat on the website. */
export async function getAllowance(conversationId: string): Promise<Allowance> {
  const correspondent = found(await correspondentIn(conversationId));
  const door = found(doorOf(correspondent.contact.split(":")[0]));
  const connection = openConnection(correspondent.connection);
  if (!connection) return { door, state: "removed", messages: 0, messagesLeft: 0, messageBytes: 0, closesAt: null };
  const { limits } = connection.service;
  const room = roomFor(correspondent, connection);
  const queued = await db().outgoingMessage.count({ where: { conversationId, transport: DOOR_TRANSPORT, ...WAITING } });
  const messagesLeft = Math.max(0, room.messagesLeft - queued);
  const state = room.state === "open" && messagesLeft === 0 ? "spent" : room.state;
  return {
    door,
    state: correspondent.heldOutside ? "held-outside" : state,
    messages: limits.messages,
    messagesLeft,
    messageBytes: partBytes(limits),
    closesAt: room.closesAt.toISOString(),
  };
}

/** They have written again, so what was held for that may leave. */
export async function releaseHeld(transaction: Transaction, recipient: string): Promise<void> {
  await transaction.outgoingMessage.updateMany({
    where: { recipient, status: "held", transport: DOOR_TRANSPORT },
    data: { status: "pending", nextAttemptAt: new Date() },
  });
}
