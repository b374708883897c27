import "server-only";
import type { Transaction } from "@/lib/db/database";
import { fileKeyOf } from "../files/bundle-of";

/**
 * A deleted article stays deleted, except that someone who has deleted all of a source and then imports it again
 * means to start over. Loose files are each their own whole.
 */
export async function forgetDeleted(
  transaction: Transaction,
  source: { id: string; key: string },
  loosePaths: string[] | undefined,
): Promise<void> {
  if (!loosePaths) {
    const survivor = await transaction.article.findFirst({ where: { sourceId: source.id }, select: { id: true } });
    if (!survivor) await transaction.sourcePage.deleteMany({ where: { sourceId: source.id } });
    return;
  }
  const keys = loosePaths.map((path) => fileKeyOf(source.key, path));
  await transaction.$executeRaw`
    DELETE FROM "SourcePage" WHERE "sourceId" = ${source.id} AND "articleId" IS NULL AND split_part(key, '#', 1) IN (
      SELECT jsonb_array_elements_text(${JSON.stringify(keys)}::jsonb)
      EXCEPT
      SELECT split_part(key, '#', 1) FROM "SourcePage" WHERE "sourceId" = ${source.id} AND "articleId" IS NOT NULL
    )`;
}
