import "server-only";
import type { Locale } from "@/lib/contracts/locale";
import type { WidgetConfig } from "@/lib/contracts/widget";
import { openLibrary } from "@/lib/search/open-library";
import { getSettings } from "@/lib/settings/get-settings";
import { defaultStarters } from "./default-starters";
import { widgetPicturePaths } from "./widget-pictures";

export async function getWidgetConfig(locale: Locale): Promise<WidgetConfig> {
  const settings = await getSettings();
  const { widget, siteName } = settings;
  const starters = widget.starters[locale];
  return {
    name: widget.name || siteName,
    welcome: widget.welcome[locale],
    starters: starters.length > 0 ? starters : defaultStarters(await openLibrary(), settings, locale),
    privacyUrl: widget.privacyUrl,
    ...(await widgetPicturePaths()),
  };
}
