import "server-only";
import type { Text } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import type { ImportOutcome } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { storableJson } from "@/lib/db/storable";
import type { Item } from "../reading";
import { clip } from "../text";

export type EntryOutcome = { outcome: ImportOutcome; reason?: Text; slug?: string; gone?: boolean };
export type Entry = Item & EntryOutcome;

/** Of two entries for one key, the later stands. */
export async function recordEntries(transaction: Transaction, importId: string, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = [...new Map(entries.map((entry) => [entry.key, entry])).values()].map(
    ({ key, name, outcome, hint, reason, slug, fingerprint, gone = false }) => {
      const waiting = outcome === "pending" ? hint : undefined;
      return { id: newId(), key, name: clip(name, 4_000), outcome, hint: waiting, reason, slug, fingerprint, gone };
    },
  );
  await transaction.$executeRaw`
    INSERT INTO "ImportEntry" ("importId", id, key, name, outcome, hint, reason, slug, fingerprint, gone)
    SELECT ${importId}, * FROM jsonb_to_recordset(${storableJson(rows)}::jsonb) AS given (
      id text, key text, name text, outcome "ImportOutcome", hint jsonb, reason jsonb, slug text, fingerprint text, gone boolean
    )
    ON CONFLICT ("importId", key) DO UPDATE SET
      outcome = EXCLUDED.outcome, hint = EXCLUDED.hint, reason = EXCLUDED.reason, slug = EXCLUDED.slug,
      fingerprint = EXCLUDED.fingerprint, gone = EXCLUDED.gone`;
}
