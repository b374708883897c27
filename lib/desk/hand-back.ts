import "server-only";
import { found } from "@/lib/contracts/api-error";
import { db, type Transaction } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { lockForStaff } from "./lock-for-staff";

const BATCH = 100;

export async function handBack(id: string): Promise<void> {
  await db().$transaction(async (transaction) => {
    const { takenOverAt, waitingSince } = found(await lockForStaff(transaction, id));
    if (takenOverAt) await release(transaction, id, waitingSince);
  });
}

/** So that nobody is left talking to a silent assistant because staff walked away. */
export async function endIdleTakeovers(now = new Date()): Promise<void> {
  const idleSince = new Date(now.getTime() - (await getSettings()).takeoverIdleMinutes * 60_000);
  const idle = await db().conversation.findMany({
    where: { takenOverAt: { lte: idleSince }, staffActiveAt: { lte: idleSince } },
    select: { id: true },
    orderBy: { takenOverAt: "asc" },
    take: BATCH,
  });
  for (const { id } of idle) {
    await db().$transaction(async (transaction) => {
      const held = await lockForStaff(transaction, id);
      const isStillIdle = held?.takenOverAt && held.staffActiveAt && held.staffActiveAt <= idleSince;
      if (isStillIdle) await release(transaction, id, held.waitingSince);
    });
  }
}

async function release(transaction: Transaction, id: string, waitingSince: Date | null): Promise<void> {
  await transaction.conversation.update({
    where: { id },
    data: { takenOverAt: null, takenOverBy: null, staffActiveAt: null, handedBackAt: new Date() },
  });
  if (waitingSince) await keepWaiting(transaction, id, waitingSince);
}

/** What the visitor wrote to staff and got no answer to becomes a handoff, so that it gets its reminder. */
async function keepWaiting(transaction: Transaction, conversationId: string, since: Date): Promise<void> {
  if (await transaction.handoff.findFirst({ where: { conversationId, handledAt: null, joinedTo: null } })) return;
  const unanswered = await transaction.message.findFirst({
    where: { conversationId, role: "visitor" },
    orderBy: { position: "desc" },
  });
  await transaction.handoff.create({
    data: { conversationId, reason: "person", text: unanswered?.text ?? "", createdAt: since },
  });
}
