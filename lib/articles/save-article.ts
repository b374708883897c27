import "server-only";
import { ApiError, invalidField } from "@/lib/contracts/api-error";
import { type Article, type ArticleInput, articleInput } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { validate } from "@/lib/http/validate";
import { getSettings } from "@/lib/settings/get-settings";
import { articleColumns } from "./article-columns";
import { refuseStale } from "./etag";
import { toArticle } from "./get-article";
import { lockArticles } from "./lock-articles";
import { ownSummary } from "./own-summary";
import { retireSampleSite } from "./sample-site";

type Save = { changedBy?: "editor" | "api"; onlyIfNew?: boolean; ifMatch?: string | null; mark?: RequestMark };

const SLUG_TAKEN = { en: "An article with this slug exists.", zh: "已有文章使用这个标识。" };

export async function saveArticle(
  slug: string,
  input: ArticleInput,
  { changedBy = "editor", onlyIfNew, ifMatch, mark }: Save = {},
): Promise<Article> {
  validate(articleInput.pick({ slug: true }), { slug });
  if (input.slug !== undefined && input.slug !== slug) {
    throw invalidField("slug", { en: "This differs from the slug in the address.", zh: "与网址中的标识不一致。" });
  }
  // Noon in UTC is that day nearly everywhere.
  const dated = input.date !== undefined && { sourceDate: input.date ? new Date(`${input.date}T12:00:00Z`) : null };
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) =>
      transaction.article.findFirst({ where: { ...where, slug } }),
    );
    if (earlier) return toArticle(earlier, await getSettings(transaction));
    await lockArticles(transaction);
    const held = await transaction.article.findUnique({ where: { slug } });
    if (onlyIfNew && held) throw new ApiError("conflict", { message: SLUG_TAKEN });
    refuseStale(held, ifMatch);

    const summary = await ownSummary(transaction, held, { body: input.body, summary: input.summary ?? "" });
    const data = {
      ...articleColumns({ ...input, summary }),
      ...dated,
      ...mark,
      published: input.published ?? true,
      // A sample article that the owner has saved is their own from then on.
      origin: held?.origin === "imported" ? held.origin : ("written" as const),
      editedAt: new Date(),
      changedBy,
    };
    const saved = held
      ? await transaction.article.update({ where: { slug }, data })
      : await transaction.article.create({ data: { slug, ...data, createdAt: data.editedAt } });
    await retireSampleSite(transaction);
    return toArticle(saved, await getSettings(transaction));
  });
}
