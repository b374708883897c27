import "server-only";
import { found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { openLibrary } from "@/lib/search/open-library";

const AT_ONCE = 100;

/** Articles that are kept become the owner's own, as if written here. */
export async function removeSource(sourceId: string, articles: "keep" | "delete"): Promise<void> {
  found(await db().source.findUnique({ where: { id: sourceId } }));
  await db().import.updateMany({ where: { sourceId, status: "running" }, data: { status: "failed", cancelled: true } });
  for (;;) {
    const some = await db().article.findMany({ where: { sourceId }, select: { id: true }, take: AT_ONCE });
    if (some.length === 0) break;
    const where = { id: { in: some.map(({ id }) => id) } };
    if (articles === "delete") await db().article.deleteMany({ where });
    else await db().article.updateMany({ where, data: { sourceId: null, origin: "written" } });
    await openLibrary();
  }
  // One at a time: left to the cascade, all their entries would go in one long query.
  const imports = await db().import.findMany({ where: { sourceId }, select: { id: true } });
  for (const where of imports) await db().import.deleteMany({ where });
  await db().source.deleteMany({ where: { id: sourceId } });
}
