import type { Article } from "@/lib/contracts/articles";
import { type PlaceableRow, placeArticle } from "./place-article";
import { correctionOf, type StandingSettings, standingOf } from "./standing";

/** What the API says of an article's date and standing. */
export function standingFields(
  row: PlaceableRow,
  settings: StandingSettings,
): Pick<Article, "date" | "standing" | "correctedBy"> {
  const page = placeArticle(row);
  const correction = correctionOf(page, settings.standings);
  return {
    date: row.sourceDate?.toISOString().slice(0, 10) ?? null,
    standing: standingOf(page, settings, new Date()),
    correctedBy: correction ? { slug: correction.slug, path: correction.path } : null,
  };
}
