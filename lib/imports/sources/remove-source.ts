import "server-only";
import { DELETED_AT_ONCE } from "@/lib/articles/act-on-articles";
import { found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { openLibrary } from "@/lib/search/open-library";
import { keepAsOwn } from "./keep-as-own";

/** Articles that are kept become the owner's own, as if written here. */
export async function removeSource(sourceId: string, articles: "keep" | "delete"): Promise<void> {
  found(await db().source.findUnique({ where: { id: sourceId } }));
  await db().import.updateMany({ where: { sourceId, status: "running" }, data: { status: "failed", cancelled: true } });
  for (;;) {
    const some = await db().article.findMany({ where: { sourceId }, select: { id: true }, take: DELETED_AT_ONCE });
    if (some.length === 0) break;
    const ids = some.map(({ id }) => id);
    if (articles === "delete") await db().article.deleteMany({ where: { id: { in: ids } } });
    else await db().$transaction((transaction) => keepAsOwn(transaction, ids));
    await openLibrary();
  }
  // One at a time: left to the cascade, all their entries would go in one long query.
  const imports = await db().import.findMany({ where: { sourceId }, select: { id: true } });
  for (const where of imports) await db().import.deleteMany({ where });
  await db().source.deleteMany({ where: { id: sourceId } });
}
