import "server-only";
import { db } from "@/lib/db/database";
import { deleteUpload } from "../files/upload-store";

const REPORTS_KEPT = 10;
const DAY_MS = 86_400_000;

/** After a day: previews, the files of imports that never ran to their end, and all but a source's latest reports. */
export async function tidyImports(): Promise<void> {
  const before = new Date(Date.now() - DAY_MS);
  const old = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, "sourceId", "finishedAt", row_number() OVER (PARTITION BY "sourceId" ORDER BY "createdAt" DESC) AS place
      FROM "Import"
    ) ranked
    WHERE "finishedAt" < ${before} AND ("sourceId" IS NULL OR place > ${REPORTS_KEPT})`;
  // One at a time, since each takes all its entries with it.
  for (const { id } of old) await db().import.deleteMany({ where: { id } });
  const unused = await db().upload.findMany({
    where: { createdAt: { lt: before }, imports: { none: { status: "running" } } },
    select: { id: true },
  });
  for (const { id } of unused) await deleteUpload(id);
  await db().source.deleteMany({
    where: {
      createdAt: { lt: before },
      pages: { none: {} },
      articles: { none: {} },
      imports: { none: { OR: [{ status: "running" }, { createdAt: { gte: before } }] } },
    },
  });
}
