import "server-only";
import type { AskedWindow } from "@/lib/contracts/events";
import { markWaiting } from "@/lib/conversations/pass-to-staff";
import type { Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { recordEvent } from "@/lib/notifications/record-event";
import { continuedWait } from "./join-wait";

export type Unconfirmed = { name: string | null; contact: string; text: string; window?: AskedWindow };

/**
 * Hands off a call-back request that the visitor never confirmed. It waits with the message that it grew from, if there
 * is one. The same request, renewed and left again while it still waits, notifies nobody twice.
 */
export async function passOnUnconfirmed(
  transaction: Transaction,
  conversationId: string,
  { window, ...request }: Unconfirmed,
): Promise<void> {
  const handoff = { ...request, conversationId, reason: "unconfirmed" } as const;
  if (await transaction.handoff.findFirst({ where: { ...handoff, handledAt: null } })) return;
  const continued = await continuedWait(transaction, conversationId);
  const joinedTo = continued?.type === "lead" ? continued.id : null;
  if (!joinedTo) await markWaiting(transaction, conversationId);
  const id = newId();
  await transaction.handoff.createMany({ data: { ...handoff, id, joinedTo } });
  await recordEvent(transaction, "handoff.created", { ...handoff, id, window });
}
