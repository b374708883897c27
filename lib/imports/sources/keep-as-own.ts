import "server-only";
import type { Transaction } from "@/lib/db/database";
import { NO_CONFLICT } from "../store/update-article";

/** Their pages stay behind without a source, so that importing them again finds the same articles. */
export async function keepAsOwn(transaction: Transaction, articleIds: string[]): Promise<void> {
  await transaction.article.updateMany({
    where: { id: { in: articleIds } },
    data: { sourceId: null, origin: "written" },
  });
  await transaction.sourcePage.updateMany({
    where: { articleId: { in: articleIds } },
    data: { ...NO_CONFLICT, sourceId: null },
  });
}
