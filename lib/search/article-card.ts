import { articleUrl } from "@/lib/articles/article-url";
import { localeOf } from "@/lib/i18n/locale";
import type { ArticleCard } from "./library";

type Row = {
  slug: string;
  title: string;
  summary: string;
  url: string | null;
  locale: string;
  sourceDate: Date | null;
};

export function toCard(row: Row): ArticleCard {
  const { slug, title, summary, locale, sourceDate } = row;
  return {
    slug,
    title,
    summary,
    url: articleUrl(row),
    locale: localeOf(locale),
    ...(sourceDate && { date: sourceDate.toISOString() }),
  };
}
