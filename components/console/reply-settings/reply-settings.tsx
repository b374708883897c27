"use client";
import { type ReactNode, useState } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { Segmented } from "@/components/ui/segmented";
import { fieldError } from "@/lib/client/request-error";
import { useSettings } from "@/lib/client/resources/settings";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { type Locale, LOCALES } from "@/lib/contracts/locale";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { bookingReplyLabels } from "@/lib/contracts/templates/booking-replies";
import { doorReplyLabels } from "@/lib/contracts/templates/door-replies";
import { TEMPLATE_KEYS, type TemplateKey, templateOf } from "@/lib/contracts/templates/reply-templates";
import { replyLabels, replySettingsMessages } from "@/lib/i18n/reply-settings";
import { TEMPLATE_GROUPS } from "./template-groups";
import { TemplateRow } from "./template-row";

type Edits = Partial<Record<`${TemplateKey}.${Locale}`, string>>;

const LANGUAGES: { value: Locale; label: string }[] = [
  { value: "en", label: "English" },
  { value: "zh", label: "中文" },
];

export function ReplySettings(): ReactNode {
  return <Loaded query={useSettings()}>{(saved) => <ReplyForm saved={saved} />}</Loaded>;
}

function ReplyForm({ saved }: { saved: Settings }): ReactNode {
  const t = useMessages(replySettingsMessages);
  const labels = { ...useMessages(replyLabels), ...useMessages(bookingReplyLabels), ...useMessages(doorReplyLabels) };
  const [language, setLanguage] = useState(useLocale());
  const savedWordings: Edits = Object.fromEntries(
    TEMPLATE_KEYS.flatMap((key) =>
      LOCALES.map((locale) => [`${key}.${locale}`, templateOf(saved.replies, locale, key)]),
    ),
  );
  const { values, change, save, submit } = useSettingsDraft<Edits>(savedWordings, toPatch, { onError: showFault });
  const valueOf = (key: TemplateKey, locale: Locale): string => values[`${key}.${locale}`] ?? "";
  const standardOf = (key: TemplateKey, locale: Locale): string =>
    templateOf({ ...saved.replies, [key]: {} }, locale, key);

  /** A wording equal to the default is stored as none, so that it follows the default from then on. */
  function ownWording(key: TemplateKey, locale: Locale): string {
    return valueOf(key, locale).trim() === standardOf(key, locale) ? "" : valueOf(key, locale);
  }

  function toPatch(edits: Edits): SettingsPatch {
    const edited = TEMPLATE_KEYS.filter((key) => LOCALES.some((locale) => `${key}.${locale}` in edits));
    const replies = Object.fromEntries(
      edited.map((key) => [key, { en: ownWording(key, "en"), zh: ownWording(key, "zh") }]),
    );
    return { replies };
  }

  /** The field at fault may be in the other language, and far up the page. */
  function showFault(error: Error): void {
    const faulty = LOCALES.filter((locale) =>
      TEMPLATE_KEYS.some((key) => fieldError(error, `replies.${key}.${locale}`)),
    );
    if (faulty[0] && !faulty.includes(language)) setLanguage(faulty[0]);
    setTimeout(() => document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), 50);
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-5">
      <p className="max-w-3xl text-muted">{t.intro}</p>
      <Segmented label={t.language} value={language} options={LANGUAGES} onChange={setLanguage} />
      {TEMPLATE_GROUPS.map(([group, keys]) => (
        <Card key={group} {...t.groups[group]}>
          {keys.map((key) => (
            <TemplateRow
              key={key}
              label={labels[key]}
              language={language}
              value={valueOf(key, language)}
              standard={standardOf(key, language)}
              samples={samplesFor(saved, language, key)}
              error={fieldError(save.error, `replies.${key}.${language}`)}
              onChange={(value) => change({ [`${key}.${language}`]: value })}
            />
          ))}
        </Card>
      ))}
      <div className="sticky bottom-0 flex flex-col gap-3 border-t bg-surface py-3">
        <SaveBar action={save} />
      </div>
    </form>
  );
}

function samplesFor(
  { contactDetails, urgentLine }: Settings,
  language: Locale,
  key: TemplateKey,
): Record<string, string> {
  const { contact, details, line } = replySettingsMessages[language].samples;
  return {
    contact,
    details: key === "contactDetails" ? contactDetails || details : contact,
    line: urgentLine || line,
    code: "4821",
    link: "/book",
  };
}
