import "server-only";
import type { DraftCard } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import type { Draft } from "@/lib/db/generated/client";

export type DraftState = NonNullable<DraftCard["state"]>;

/** The present state of each of these drafts that still exists. */
export async function draftStates(ids: string[]): Promise<Map<string, DraftState>> {
  if (ids.length === 0) return new Map();
  const drafts = await db().draft.findMany({
    where: { id: { in: ids } },
    select: { id: true, usedAt: true, voidedAt: true, expiresAt: true },
  });
  return new Map(drafts.map((draft) => [draft.id, stateOf(draft)]));
}

export function stateOf(draft: Pick<Draft, "usedAt" | "voidedAt" | "expiresAt">, now = new Date()): DraftState {
  if (draft.usedAt) return "submitted";
  if (draft.voidedAt) return "voided";
  return draft.expiresAt > now ? "pending" : "expired";
}
