"use client";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { useWidgetConfig } from "@/lib/client/resources/settings";
import { useMessages } from "@/lib/client/use-locale";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { colour, MOST_STARTERS, type WidgetSettings } from "@/lib/contracts/settings/widget";
import { widgetSettingsMessages } from "@/lib/i18n/widget-settings";
import { mountPreview, type MountedPreview } from "./mount-preview";

type Props = { values: WidgetSettings; saved: Settings; locale: Locale };

export function Preview({ values, saved, locale }: Props): ReactNode {
  const t = useMessages(widgetSettingsMessages);
  const stage = useRef<HTMLDivElement>(null);
  const mounted = useRef<MountedPreview>(null);
  const [hasFailed, setFailed] = useState(false);
  const served = useWidgetConfig({ query: { locale } }).data;

  useEffect(() => {
    if (!stage.current) return;
    mounted.current = mountPreview(stage.current, locale, () => setFailed(true));
    return mounted.current.remove;
  }, [locale]);

  useEffect(() => {
    const typed = [...new Set(values.starters[locale].map((line) => line.trim()).filter(Boolean))];
    const titles = saved.widget.starters[locale].length === 0 ? (served?.starters ?? []) : [];
    mounted.current?.show(
      { ...values, colour: colour.safeParse(values.colour).data ?? saved.widget.colour },
      {
        name: values.name.trim() || saved.siteName,
        welcome: values.welcome[locale].trim(),
        starters: typed.length > 0 ? typed.slice(0, MOST_STARTERS) : titles,
        privacyUrl: values.privacyUrl,
        logo: served?.logo,
        wechatQr: served?.wechatQr,
      },
    );
  }, [values, saved, served, locale]);

  return (
    <section aria-label={t.preview} className="flex min-w-0 flex-col gap-2 lg:sticky lg:top-5">
      {hasFailed && <Notice tone="bad">{t.previewFailed}</Notice>}
      {/* Containment makes this box, not the window, what the widget is fixed to. */}
      <div ref={stage} className="h-[38rem] rounded-lg border bg-canvas contain-strict" />
      <p className="text-[13px] text-muted">{t.previewHint}</p>
    </section>
  );
}
