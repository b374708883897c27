import "server-only";
import type { Replacements } from "@/lib/contracts/imports";
import type { Text } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import { storableJson } from "@/lib/db/storable";
import { openLibrary } from "@/lib/search/open-library";
import { deleteUpload } from "../files/upload-store";
import type { Refusal } from "../refusal";
import { recordEntries } from "../store/record-entries";
import { settleMissing } from "../store/settle-missing";
import { countEntries } from "./count-entries";
import { holdLease, type Run } from "./lease";

/** What the source no longer has is dealt with last, when it is known how much could be read. */
export async function finishImport(run: Run, refusal: Refusal | undefined): Promise<void> {
  const { id, url, sourceId, uploadId, plan, replaces } = run;
  const refused = refusal?.reason;
  const isAlive = await hasReadAnything(run);
  const error = refused ?? (url && !isAlive ? await failureOf(run) : undefined);
  if (sourceId) await settleMissing(run, { isSound: isAlive && !error, refusal });
  if (sourceId) await openLibrary();

  await db().$transaction(async (transaction) => {
    // Callers of the API read causes from the list of what was skipped.
    if (refused)
      await recordEntries(transaction, id, [
        { key: "failure", name: url ?? run.name, outcome: "skipped", reason: refused },
      ]);
    await holdLease(transaction, run, {
      status: error ? "failed" : "done",
      error: error && (JSON.parse(storableJson(error)) as Text),
      replaces: replaces ? (JSON.parse(storableJson(replaces)) as Replacements) : undefined,
      counts: await countEntries(transaction, id),
      finishedAt: new Date(),
    });
    if (sourceId && plan?.method === "feed")
      await transaction.source.updateMany({ where: { id: sourceId }, data: { kind: "feed" } });
  });
  if (sourceId && uploadId) await deleteUpload(uploadId);
}

/** A page that was read and then left alone, for the owner's sake, counts too. */
async function hasReadAnything({ id: importId, results }: Run): Promise<boolean> {
  const read = await db().importEntry.findFirst({
    where: {
      importId,
      OR: [{ outcome: { in: ["created", "updated", "unchanged"] } }, { fingerprint: { not: null }, gone: false }],
    },
    select: { id: true },
  });
  return read !== null || results.length > 0;
}

/** With nothing read and something unreadable, the first cause speaks for the import. */
async function failureOf({ id: importId, partial }: Run): Promise<Text | undefined> {
  if (!partial) return undefined;
  const first = await db().importEntry.findFirst({
    where: { importId, outcome: "skipped", gone: false },
    orderBy: { id: "asc" },
  });
  return (first?.reason as Text | null) ?? undefined;
}
