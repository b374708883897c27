import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";

export async function deleteArticle(slug: string): Promise<void> {
  const { count } = await db().article.deleteMany({ where: { slug } });
  if (count === 0) throw new ApiError("not_found");
}
