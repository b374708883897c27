import "server-only";
import { found, foundAny } from "@/lib/contracts/api-error";
import { db, type Transaction } from "@/lib/db/database";
import type { EndedPart } from "./end-wait";
import { lockAllForStaff } from "./lock-for-staff";
import { endedWaits } from "./mark-handled";

const KEPT_MS = 24 * 60 * 60_000;

/** Each wait comes back as old as it was, and so in its place. One that staff have since replied to stays ended. */
export async function undoHandling(id: string): Promise<void> {
  await db().$transaction(async (transaction) => {
    const { ended, createdAt } = found(await transaction.handling.findUnique({ where: { id } }));
    foundAny(await transaction.handling.deleteMany({ where: { id } }));
    const waits = endedWaits.parse(ended);
    const conversationIds = waits.flatMap(({ conversationId }) => conversationId ?? []);
    await lockAllForStaff(transaction, conversationIds);
    const replies = await transaction.message.groupBy({
      by: "conversationId",
      where: { conversationId: { in: conversationIds }, role: "staff", createdAt: { gt: createdAt } },
    });
    for (const { conversationId, parts } of waits) {
      if (replies.some((reply) => reply.conversationId === conversationId)) continue;
      for (const part of parts) await restore(transaction, part);
      if (conversationId) await waitForOwnHandoffs(transaction, conversationId);
    }
  });
}

export async function forgetOldHandlings(now = new Date()): Promise<void> {
  await db().handling.deleteMany({ where: { createdAt: { lt: new Date(now.getTime() - KEPT_MS) } } });
}

async function restore(transaction: Transaction, part: EndedPart): Promise<unknown> {
  const where = { id: part.id };
  switch (part.type) {
    case "chat":
      return transaction.$executeRaw`
        UPDATE "Conversation" SET "waitingSince" = least("waitingSince", ${part.since}::timestamptz) WHERE id = ${part.id}`;
    case "handoff":
      return transaction.handoff.updateMany({ where, data: { handledAt: null } });
    case "lead":
      return transaction.lead.updateMany({ where, data: { handledAt: null } });
    case "join": {
      const host = await transaction.lead.findFirst({ where: { id: part.joinedTo, joinedTo: null } });
      return host && transaction.lead.updateMany({ where, data: { joinedTo: host.id } });
    }
  }
}

/** A handoff whose message was erased in the meantime waits by itself. */
async function waitForOwnHandoffs(transaction: Transaction, id: string): Promise<void> {
  await transaction.$executeRaw`
    UPDATE "Conversation" SET "waitingSince" = (
      SELECT min("createdAt") FROM "Handoff" WHERE "conversationId" = ${id} AND "handledAt" IS NULL AND "joinedTo" IS NULL)
    WHERE id = ${id} AND "waitingSince" IS NULL`;
}
