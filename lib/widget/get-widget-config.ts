import "server-only";
import type { WidgetConfig } from "@/lib/contracts/widget";
import { db } from "@/lib/db/database";
import type { Locale } from "@/lib/i18n/locale";
import { getSettings } from "@/lib/settings/get-settings";

const TITLES_READ = 200;
const LONGEST_TITLE = 60;
const TITLES_OFFERED = 3;

export async function getWidgetConfig(locale: Locale): Promise<WidgetConfig> {
  const { widget, siteName } = await getSettings();
  const starters = widget.starters[locale];
  return {
    name: widget.name || siteName,
    welcome: widget.welcome[locale],
    starters: starters.length > 0 ? starters : await titlesToAsk(locale),
    privacyUrl: widget.privacyUrl,
  };
}

/** Of the first articles added, those whose title is a question come first. */
async function titlesToAsk(locale: Locale): Promise<string[]> {
  const articles = await db().article.findMany({
    where: { published: true },
    select: { title: true, locale: true },
    orderBy: { id: "asc" },
    take: TITLES_READ,
  });
  const titles = articles
    .filter((article) => article.locale === locale && article.title.length <= LONGEST_TITLE)
    .map(({ title }) => title);
  return [...new Set([...titles.filter((title) => /[?？]$/.test(title)), ...titles])].slice(0, TITLES_OFFERED);
}
