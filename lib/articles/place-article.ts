import { pageMarkup } from "@/lib/contracts/articles";
import { articleUrl } from "./article-url";
import { lastDayOf } from "./event-day";
import { kindOf, type PlacedPage } from "./standing";

export type PlaceableRow = {
  slug: string;
  title: string;
  url: string | null;
  sourceDate: Date | null;
  markup?: unknown;
  body?: string | null;
};

/** All that `standingOf` needs of a stored article. */
export function placeArticle(row: PlaceableRow): PlacedPage {
  const markup = row.markup ? pageMarkup.safeParse(row.markup).data : undefined;
  const signs = { url: row.url, title: row.title, date: row.sourceDate?.toISOString(), markup };
  const kind = kindOf(signs);
  const lastDay = kind === "event" && lastDayOf(signs, row.body ?? "");
  return { slug: row.slug, url: articleUrl(row), kind, ...(lastDay && { lastDay }) };
}
