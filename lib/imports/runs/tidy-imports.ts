import "server-only";
import { db } from "@/lib/db/database";
import { deleteUpload } from "../files/upload-store";

const REPORTS_KEPT = 10;
const DAY_MS = 86_400_000;

/** After a day: previews, the files of imports that never ran to their end, and all but a source's latest reports. */
export async function tidyImports(): Promise<void> {
  const before = new Date(Date.now() - DAY_MS);
  const old = await oldImports(before);
  // One at a time, since each takes all its entries with it.
  for (const { id } of old) await db().import.deleteMany({ where: { id } });
  const unused = await db().upload.findMany({
    where: { createdAt: { lt: before }, imports: { none: { status: "running" } } },
    select: { id: true },
  });
  for (const { id } of unused) await deleteUpload(id);
  await db().sourcePage.deleteMany({ where: { sourceId: null, articleId: null } });
  await db().source.deleteMany({
    where: {
      createdAt: { lt: before },
      pages: { none: {} },
      articles: { none: {} },
      imports: { none: { OR: [{ status: "running" }, { createdAt: { gte: before } }] } },
    },
  });
}

async function oldImports(before: Date): Promise<{ id: string }[]> {
  const select = { id: true, finishedAt: true } as const;
  const previews = await db().import.findMany({ where: { sourceId: null }, select });
  const sources = await db().source.findMany({
    select: { imports: { orderBy: { createdAt: "desc" }, skip: REPORTS_KEPT, select } },
  });
  const spare = [...previews, ...sources.flatMap(({ imports }) => imports)];
  return spare.filter(({ finishedAt }) => finishedAt !== null && finishedAt < before);
}
