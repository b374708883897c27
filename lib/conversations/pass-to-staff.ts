import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { RANK, type Rank } from "@/lib/contracts/ranks";
import type { HandoffReason } from "@/lib/contracts/trace";
import type { Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { rankRequest } from "@/lib/notifications/rank-request";
import { recordEvent } from "@/lib/notifications/record-event";

type Where = { id: string; playground: boolean };
type Who = Pick<Visitor, "name" | "contact">;

const FRESH_MS = 10 * 60_000;

/** A visitor wrote while staff hold the conversation. */
export async function passToStaff(
  transaction: Transaction,
  { name, contact }: Who,
  conversation: Where,
  { id, text }: { id: string; text: string },
): Promise<void> {
  if (conversation.playground) return;
  await markWaiting(transaction, conversation.id);
  await recordEvent(transaction, "message.created", { id, text, name, contact, conversationId: conversation.id });
}

/** Call it in the transaction of the reply that says so. Asking again for the same thing notifies nobody twice, and gives false. */
export async function recordHandoff(
  transaction: Transaction,
  { name, contact }: Who,
  { id: conversationId, playground }: Where,
  { reason, text, newContact }: { reason: HandoffReason; text: string; newContact: boolean },
): Promise<boolean> {
  if (playground) return false;
  const recent = await transaction.handoff.findMany({
    where: { conversationId, reason, handledAt: null, createdAt: { gt: new Date(Date.now() - FRESH_MS) } },
    orderBy: { createdAt: "desc" },
  });
  // Once a handoff has grown into a booking or a message, other words are another request.
  const fresh = recent.find((earlier) => !earlier.joinedTo || reason === "person" || earlier.text === text);
  const joinedTo = fresh?.joinedTo;
  if (fresh && !newContact) {
    if (!joinedTo) await markWaiting(transaction, conversationId, null);
    return false;
  }
  const urgency = reason === "emergency" && { urgent: true as const };
  const rank = urgency ? RANK.urgent : await rankRequest(transaction, contact);
  // A wait is urgent by its open handoff, and only for as long as that is open.
  if (!joinedTo) await markWaiting(transaction, conversationId, urgency ? RANK.withContact : rank);
  const id = newId();
  await transaction.handoff.createMany({ data: { id, conversationId, reason, text, joinedTo } });
  const told = { id, reason, text, name, contact, conversationId, ...urgency };
  await recordEvent(transaction, "handoff.created", told, { rank });
  return true;
}

/** A wait keeps the best rank that it has had. Null leaves the rank as it is. */
export async function markWaiting(
  transaction: Transaction,
  conversationId: string,
  rank: Rank | null = RANK.withContact,
): Promise<void> {
  await transaction.$executeRaw`
    UPDATE "Conversation" SET "waitingSince" = coalesce("waitingSince", now()), "lastMessageAt" = now(),
      "waitRank" = coalesce(least(${rank}::int, CASE WHEN "waitingSince" IS NOT NULL THEN "waitRank" END), "waitRank")
    WHERE id = ${conversationId}`;
}
