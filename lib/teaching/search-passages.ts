import "server-only";
import type { Page } from "@/lib/contracts/list";
import { localeOfText } from "@/lib/contracts/locale";
import type { FoundPassage } from "@/lib/contracts/teaching";
import { openLibrary } from "@/lib/search/open-library";
import { getSettings } from "@/lib/settings/get-settings";

const SHOWN = 12;

/** Finds as a turn does. Site facts are left out: an answer can be tied only to an article. */
export async function searchPassages(message: string): Promise<Page<FoundPassage>> {
  const [library, settings] = await Promise.all([openLibrary(), getSettings()]);
  const { found } = await library.find({
    message,
    earlier: [],
    locale: localeOfText(message),
    settings,
    pageUrl: null,
  });
  const items = found
    .filter(({ passage }) => !passage.article.isFact)
    .slice(0, SHOWN)
    .map(({ passage: { article, headings, sentences } }) => ({
      slug: article.card.slug,
      title: article.card.title,
      heading: headings.at(-1) ?? null,
      quote: article.body.slice(sentences[0]!.start, sentences.at(-1)!.end),
    }));
  return { items, nextCursor: null };
}
