import { type PlaceableRow, placeArticle } from "@/lib/articles/place-article";
import { localeOf } from "@/lib/contracts/locale";
import type { ArticleCard } from "./library";

type Row = PlaceableRow & { summary: string; locale: string };

export function toCard(row: Row): ArticleCard {
  const { title, summary, locale, sourceDate } = row;
  return {
    ...placeArticle(row),
    title,
    summary,
    locale: localeOf(locale),
    ...(sourceDate && { date: sourceDate.toISOString() }),
  };
}
