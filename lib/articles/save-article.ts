import "server-only";
import { ApiError, invalidField } from "@/lib/contracts/api-error";
import { type Article, type ArticleInput, articleInput } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { validate } from "@/lib/http/validate";
import { getSettings } from "@/lib/settings/get-settings";
import { articleColumns } from "./article-columns";
import { toArticle } from "./get-article";
import { retireSampleSite } from "./sample-site";

export async function saveArticle(
  slug: string,
  input: ArticleInput,
  onlyIfNew = false,
  mark?: RequestMark,
): Promise<Article> {
  validate(articleInput.pick({ slug: true }), { slug });
  if (input.slug !== undefined && input.slug !== slug) {
    throw invalidField("slug", { en: "This differs from the slug in the address.", zh: "与网址中的标识不一致。" });
  }
  // Noon in UTC is that day nearly everywhere.
  const dated = input.date !== undefined && { sourceDate: input.date ? new Date(`${input.date}T12:00:00Z`) : null };
  const columns = {
    ...articleColumns(input),
    ...dated,
    published: input.published ?? true,
    editedAt: new Date(),
    ...mark,
  };
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) =>
      transaction.article.findFirst({ where: { ...where, slug } }),
    );
    if (earlier) return toArticle(earlier, await getSettings(transaction));
    if (onlyIfNew && (await transaction.article.count({ where: { slug } }))) {
      throw new ApiError("conflict", {
        message: { en: "An article with this slug exists.", zh: "已有文章使用这个标识。" },
      });
    }
    const saved = await transaction.article.upsert({ where: { slug }, create: { slug, ...columns }, update: columns });
    // A sample article that the owner has saved is their own from then on.
    const own =
      saved.origin === "sample"
        ? await transaction.article.update({ where: { slug }, data: { origin: "written" } })
        : saved;
    await retireSampleSite(transaction);
    return toArticle(own, await getSettings(transaction));
  });
}
