import "server-only";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { packagePath } from "@/lib/config/package-path";
import { type Locale, localeOf } from "@/lib/contracts/locale";
import type { WidgetLook } from "@/lib/contracts/widget";
import { getSettings } from "@/lib/settings/get-settings";

type Manifest = { loader: string; bundles: Record<Locale, string> };

/** `?bundle=en` leads to today's messenger, for a cached loader whose own is gone. */
export async function serveLoader(request: Request): Promise<Response> {
  const manifest: Manifest = JSON.parse(await readFile(packagePath("public/widget/manifest.json"), "utf8"));
  const bundle = new URL(request.url).searchParams.get("bundle");
  if (bundle) return new Response(null, { status: 302, headers: { location: manifest.bundles[localeOf(bundle)] } });

  const { colour, position, theme, language } = (await getSettings()).widget;
  const look: WidgetLook = { colour, position, theme, language };
  const script = manifest.loader.replace("WIDGET_LOOK", () => JSON.stringify(look));
  const etag = `"${createHash("sha256").update(script).digest("base64url").slice(0, 16)}"`;
  // A proxy that compresses marks the tag as weak.
  if (request.headers.get("if-none-match")?.includes(etag))
    return new Response(null, { status: 304, headers: { etag } });
  return new Response(script, { headers: { etag, "content-type": "text/javascript; charset=utf-8" } });
}
