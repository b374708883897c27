import "server-only";
import { foundAny } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";

export async function deleteArticle(slug: string): Promise<void> {
  foundAny(await db().article.deleteMany({ where: { slug } }));
}
