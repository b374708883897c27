import "server-only";
import { z } from "zod";
import { log } from "@/lib/config/log";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { type Lease, LEASE_END } from "./lease";

const RENEW_EVERY_MS = 1_000;

const currentTurn = z.object({ id: z.string(), turn: z.number() });

const kept = new Map<Lease, () => void>();
let timer: NodeJS.Timeout | undefined;

/** Renews the lease until the returned function is called. `onLost` hears of a cancel, a replacement or a takeover. */
export function keepLease(lease: Lease, onLost: () => void): () => void {
  kept.set(lease, onLost);
  timer ??= setInterval(() => {
    renewAll().catch((err: unknown) => log().warn({ err }, "could not renew the turns' leases"));
  }, RENEW_EVERY_MS);
  return () => {
    kept.delete(lease);
    if (kept.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

/** One statement for them all: one each would be most of the database's work while a crowd waits for a model. */
async function renewAll(): Promise<void> {
  const leases = [...kept.keys()];
  const given = JSON.stringify(leases.map(({ conversationId: id, turn }) => ({ id, turn })));
  // A row that is locked waits for the next round, so that one slow transaction holds up no other turn's renewal.
  const rows = await queryRows(db(), currentTurn)`
    WITH given AS (SELECT * FROM jsonb_to_recordset(${given}::text::jsonb) AS given (id text, turn int)),
    renewed AS (
      UPDATE "Conversation" SET "leaseUntil" = ${LEASE_END} WHERE id IN (
        SELECT id FROM "Conversation" held JOIN given USING (id, turn) FOR NO KEY UPDATE OF held SKIP LOCKED))
    SELECT id, turn FROM "Conversation" JOIN given USING (id, turn)`;
  const currentTurns = new Map(rows.map(({ id, turn }) => [id, turn]));
  for (const lease of leases) if (currentTurns.get(lease.conversationId) !== lease.turn) kept.get(lease)?.();
}
