import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { deleteUpload } from "./files/upload-store";
import { REASONS } from "./reasons";
import { countEntries } from "./runs/count-entries";

/** Takes effect at once: the instance that is running it can store nothing more. A preview is discarded. */
export async function cancelImport(id: string): Promise<void> {
  const { sourceId, uploadId } = found(await db().import.findUnique({ where: { id } }));
  if (sourceId) await markCancelled(id);
  else await db().import.deleteMany({ where: { id } });
  if (uploadId) await deleteUpload(uploadId);
}

function markCancelled(id: string): Promise<void> {
  return db().$transaction(async (transaction) => {
    const { count } = await transaction.import.updateMany({
      where: { id, status: "running" },
      data: { status: "failed", cancelled: true, error: REASONS.cancelled, finishedAt: new Date() },
    });
    if (count === 0)
      throw new ApiError("conflict", { message: { en: "This import has already ended.", zh: "这次导入已经结束。" } });
    await transaction.import.updateMany({ where: { id }, data: { counts: await countEntries(transaction, id) } });
  });
}
