"use client";
import Link from "next/link";
import type { ReactNode } from "react";
import { Field, Textarea } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { fieldError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import { type Locale, LOCALES } from "@/lib/contracts/locale";
import { MOST_STARTERS } from "@/lib/contracts/settings/widget";
import { widgetEnglish } from "@/lib/i18n/widget-en";
import { widgetSettingsMessages } from "@/lib/i18n/widget-settings";
import { widgetChinese } from "@/lib/i18n/widget-zh";
import type { FormProps } from "./look-card";

const BUILT_IN_WELCOME = { en: widgetEnglish.welcome, zh: widgetChinese.welcome };

type Props = FormProps & { locale: Locale; onLocale: (locale: Locale) => void };

export function OpeningCard({ values, error, onChange, locale, onLocale }: Props): ReactNode {
  const t = useMessages(widgetSettingsMessages);
  const { welcome, starters, language } = values;
  const options = LOCALES.map((value) => ({ value, label: t.languages[value] }));

  /** The fault may be in the language that is not on show, so it names its own. */
  function errorIn(field: "welcome" | "starters"): string | undefined {
    const faulty = [locale, ...LOCALES].find((each) => fieldError(error, `widget.${field}.${each}`));
    return faulty && `${t.languages[faulty]}: ${fieldError(error, `widget.${field}.${faulty}`)}`;
  }

  return (
    <Card
      title={t.opening}
      actions={
        language === "auto" && <Segmented label={t.textLanguage} value={locale} options={options} onChange={onLocale} />
      }
    >
      <Field label={t.welcome} error={errorIn("welcome")}>
        <Textarea
          rows={2}
          placeholder={BUILT_IN_WELCOME[locale]}
          value={welcome[locale]}
          onChange={({ target }) => onChange({ welcome: { ...welcome, [locale]: target.value } })}
        />
      </Field>
      <Field label={t.starters} hint={t.startersHint(MOST_STARTERS)} error={errorIn("starters")}>
        <Textarea
          rows={4}
          value={starters[locale].join("\n")}
          onChange={({ target }) => onChange({ starters: { ...starters, [locale]: target.value.split("\n") } })}
        />
      </Field>
      <p className="text-[13px] text-muted">
        {t.templates}{" "}
        <Link href="/admin/settings/replies" prefetch={false} className="text-accent underline">
          {t.editTemplates}
        </Link>
      </p>
    </Card>
  );
}
