import { z } from "zod";
import { instant } from "./fields";
import { LOCALES } from "./locale";
import type { WidgetSettings } from "./settings/widget";

/** What the loader is served with, so that it needs no request of its own. */
export type WidgetLook = Pick<WidgetSettings, "colour" | "position" | "theme" | "language">;

export const widgetQuery = z.object({ locale: z.enum(LOCALES).default("en") });

export const widgetConfig = z.object({
  name: z.string().describe("The widget's name, else the site's. May be empty."),
  welcome: z.string().describe("Empty for the built-in line."),
  starters: z.array(z.string()).describe("The owner's starter questions, else a few article titles."),
  privacyUrl: z.string(),
  logo: z.string().optional().describe("The path of the firm's logo."),
  wechatQr: z.string().optional().describe("The path of the firm's WeChat QR code."),
});
export type WidgetConfig = z.output<typeof widgetConfig>;

export const refusedOrigin = z.object({ origin: z.string(), lastSeenAt: instant });
export type RefusedOrigin = z.output<typeof refusedOrigin>;
