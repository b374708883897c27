import "server-only";
import { IMPORT_LIMITS, type ImportWarning } from "@/lib/contracts/imports";
import type { Text } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import type { ImportOutcome } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { storableJson } from "@/lib/db/storable";
import type { FoundArticle, Item } from "../reading";
import { clip } from "../text";

export type EntryOutcome = { outcome: ImportOutcome; reason?: Text; slug?: string; gone?: boolean };
export type Entry = Item & EntryOutcome & { found?: FoundArticle };

/** Of two entries for one key, the later stands. */
export async function recordEntries(transaction: Transaction, importId: string, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = [...new Map(entries.map((entry) => [entry.key, entry])).values()].map(
    ({ key, name, outcome, hint, reason, slug, fingerprint, gone = false, found }) => {
      const waiting = outcome === "pending" ? hint : undefined;
      const warnings = outcome === "skipped" ? undefined : cutToSize(found?.warnings);
      const report = { name: clip(name, 4_000), outcome, reason, slug, warnings, warned: warnings !== undefined };
      return { id: newId(), key, hint: waiting, fingerprint, gone, ...report };
    },
  );
  await transaction.$executeRaw`
    INSERT INTO "ImportEntry" ("importId", id, key, name, outcome, hint, reason, slug, fingerprint, gone, warnings, warned)
    SELECT ${importId}, * FROM jsonb_to_recordset(${storableJson(rows)}::jsonb) AS given (
      id text, key text, name text, outcome "ImportOutcome", hint jsonb, reason jsonb, slug text, fingerprint text, gone boolean,
      warnings jsonb, warned boolean
    )
    ON CONFLICT ("importId", key) DO UPDATE SET
      outcome = EXCLUDED.outcome, hint = EXCLUDED.hint, reason = EXCLUDED.reason, slug = EXCLUDED.slug,
      fingerprint = EXCLUDED.fingerprint, gone = EXCLUDED.gone, warnings = EXCLUDED.warnings, warned = EXCLUDED.warned`;
}

function cutToSize(warnings: ImportWarning[] = []): ImportWarning[] | undefined {
  if (warnings.length === 0) return undefined;
  const cut = (text: string): string => {
    const start = clip(text, IMPORT_LIMITS.warningCharacters);
    return start === text ? text : `${start}…`;
  };
  return warnings
    .slice(0, IMPORT_LIMITS.warnings)
    .map(({ kind, source, article }) => ({ kind, source: cut(source), article: cut(article) }));
}
