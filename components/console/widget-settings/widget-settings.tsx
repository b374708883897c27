"use client";
import { type ReactNode, useState } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { fieldError } from "@/lib/client/request-error";
import { useSettings } from "@/lib/client/resources/settings";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { widgetSettingsMessages } from "@/lib/i18n/widget-settings";
import { LookCard } from "./look-card";
import { OpeningCard } from "./opening-card";
import { PicturesCard } from "./pictures-card";
import { Preview } from "./preview";

export function WidgetSettings(): ReactNode {
  return <Loaded query={useSettings()}>{(saved) => <WidgetForm saved={saved} />}</Loaded>;
}

function WidgetForm({ saved }: { saved: Settings }): ReactNode {
  const t = useMessages(widgetSettingsMessages);
  const { values, change, save, submit } = useSettingsDraft(saved.widget, (widget) => ({ widget }));
  const [chosenLocale, setChosenLocale] = useState(useLocale());
  const locale = values.language === "auto" ? chosenLocale : values.language;
  const form = { values, error: save.error, onChange: change };

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_25rem]">
      <form onSubmit={submit} className="flex min-w-0 flex-col gap-5">
        <LookCard {...form} siteName={saved.siteName} />
        <PicturesCard locale={locale} />
        <OpeningCard {...form} locale={locale} onLocale={setChosenLocale} />
        <Card title={t.privacy} description={t.privacyHint}>
          <Field label={t.privacyUrl} error={fieldError(save.error, "widget.privacyUrl")}>
            <Input
              inputMode="url"
              placeholder="https://"
              value={values.privacyUrl}
              onChange={({ target }) => change({ privacyUrl: target.value })}
            />
          </Field>
        </Card>
        <SaveBar action={save} />
      </form>
      <Preview key={locale} values={values} saved={saved} locale={locale} />
    </div>
  );
}
