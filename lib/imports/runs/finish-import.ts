import "server-only";
import type { Text } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import { storableJson } from "@/lib/db/storable";
import { openLibrary } from "@/lib/search/open-library";
import { deleteUpload } from "../files/upload-store";
import { recordEntries } from "../store/record-entries";
import { removeGone } from "../store/remove-gone";
import { countEntries } from "./count-entries";
import { holdLease, type Run } from "./lease";

/** Pages are removed last, and only by a sync that read the whole site and found it alive. */
export async function finishImport(run: Run, refused: Text | undefined): Promise<void> {
  const { id, url, sourceId, uploadId, plan } = run;
  const isAlive = await hasReadAnything(run);
  const error = refused ?? (url && !isAlive ? await failureOf(run) : undefined);
  if (sourceId && url && isAlive && !error && !run.partial) await removeGone(run);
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
