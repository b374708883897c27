"use client";
import { type FormEvent, type ReactNode } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { Field, Input, Select, Textarea } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { PhoneRegionSelect, TimeZoneSelect } from "@/components/ui/place-selects";
import { SaveBar } from "@/components/ui/save-bar";
import { fieldError } from "@/lib/client/request-error";
import { useSettings } from "@/lib/client/resources/settings";
import { useMessages } from "@/lib/client/use-locale";
import { localeOf } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { siteSettingsMessages } from "@/lib/i18n/site-settings";
import { ConfirmPlace } from "./confirm-place";
import { FactsEditor } from "./facts-editor";

export function SiteSettings(): ReactNode {
  return <Loaded query={useSettings()}>{(saved) => <SiteForm saved={saved} />}</Loaded>;
}

function SiteForm({ saved }: { saved: Settings }): ReactNode {
  const t = useMessages(siteSettingsMessages);
  const { values, change, save, submit } = useSettingsDraft(saved, (changes) => changes);

  /** Empty rows leave the form too, so that an error's row number is that of the row on screen. */
  function submitFilled(event: FormEvent): void {
    submit(event, { siteFacts: values.siteFacts.filter(({ label, value }) => label.trim() || value.trim()) });
  }

  return (
    <form onSubmit={submitFilled} className="flex max-w-3xl flex-col gap-5">
      <Card title={t.about}>
        <Field label={t.siteName} error={fieldError(save.error, "siteName")}>
          <Input value={values.siteName} onChange={({ target }) => change({ siteName: target.value })} />
        </Field>
        <Field label={t.contactDetails} hint={t.contactDetailsHint} error={fieldError(save.error, "contactDetails")}>
          <Textarea
            rows={2}
            value={values.contactDetails}
            onChange={({ target }) => change({ contactDetails: target.value })}
          />
        </Field>
        <Field label={t.urgentLine} hint={t.urgentLineHint} error={fieldError(save.error, "urgentLine")}>
          <Input value={values.urgentLine} onChange={({ target }) => change({ urgentLine: target.value })} />
        </Field>
        <Field label={t.emergencyLine} hint={t.emergencyLineHint} error={fieldError(save.error, "emergencyLine")}>
          <Textarea
            rows={2}
            value={values.emergencyLine}
            onChange={({ target }) => change({ emergencyLine: target.value })}
          />
        </Field>
      </Card>
      <Card title={t.place}>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label={t.timeZone} hint={t.timeZoneHint} error={fieldError(save.error, "timeZone")}>
            <TimeZoneSelect value={values.timeZone} onChange={({ target }) => change({ timeZone: target.value })} />
          </Field>
          <Field label={t.phoneRegion} hint={t.phoneRegionHint} error={fieldError(save.error, "phoneRegion")}>
            <PhoneRegionSelect
              value={values.phoneRegion}
              onChange={({ target }) => change({ phoneRegion: target.value })}
            />
          </Field>
          <Field label={t.staffLocale}>
            <Select
              value={values.staffLocale}
              onChange={({ target }) => change({ staffLocale: localeOf(target.value) })}
            >
              <option value="en">English</option>
              <option value="zh">中文</option>
            </Select>
          </Field>
        </div>
        <ConfirmPlace timeZone={values.timeZone} phoneRegion={values.phoneRegion} />
      </Card>
      <Card title={t.facts} description={t.factsHint}>
        <FactsEditor facts={values.siteFacts} error={save.error} onChange={(siteFacts) => change({ siteFacts })} />
      </Card>
      <SaveBar action={save} />
    </form>
  );
}
