import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { ImportOptions, StartedImport } from "@/lib/contracts/imports";
import { db } from "@/lib/db/database";
import type { RequestMark } from "@/lib/http/idempotency";
import { startOnce } from "../runs/start-once";

const NO_ADDRESS = { en: "Files cannot be synced. Upload them again.", zh: "文件无法同步，请重新上传。" };

/** Returns the sync that is already running, if there is one. */
export function syncSource(id: string, mark?: RequestMark): Promise<StartedImport> {
  return startOnce(mark, async (transaction) => {
    const { name, url, ...source } = found(await transaction.source.findUnique({ where: { id } }));
    if (!url) throw new ApiError("conflict", { message: NO_ADDRESS });
    const options = source.options as ImportOptions;
    // This locks the source, so that two instances cannot both find nothing running.
    await transaction.source.updateMany({ where: { id }, data: { nextSyncAt: nextSyncAt(options.syncHours) } });
    const select = { id: true };
    const running = await transaction.import.findFirst({ where: { sourceId: id, status: "running" }, select });
    return running ?? transaction.import.create({ data: { name, url, options, sourceId: id, ...mark }, select });
  });
}

/** An address that never gave an article, such as a mistyped one, is not tried again. */
export async function startDueSyncs(): Promise<void> {
  const due = await db().source.findMany({
    where: { nextSyncAt: { lte: new Date() }, pages: { some: {} } },
    select: { id: true },
    take: 20,
  });
  for (const { id } of due) await syncSource(id);
}

export async function scheduleSync(id: string, syncHours: number | null): Promise<void> {
  const source = found(await db().source.findUnique({ where: { id } }));
  if (!source.url) throw new ApiError("conflict", { message: NO_ADDRESS });
  const options = { ...(source.options as ImportOptions), syncHours };
  await db().source.updateMany({ where: { id }, data: { options, nextSyncAt: nextSyncAt(syncHours) } });
}

export function nextSyncAt(syncHours: number | null): Date | null {
  return syncHours === null ? null : new Date(Date.now() + syncHours * 3_600_000);
}
