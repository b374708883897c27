"use client";
import type { ReactNode } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { CopyBox } from "@/components/ui/copy-box";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { fieldError } from "@/lib/client/request-error";
import { useSettings } from "@/lib/client/resources/settings";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { bookingSettingsMessages } from "@/lib/i18n/booking-settings";
import { FormEmbed } from "./form-embed";
import { HoursEditor } from "./hours-editor";

export function BookingSettings(): ReactNode {
  return (
    <div className="flex max-w-3xl flex-col gap-8">
      <Loaded query={useSettings()}>{(saved) => <BookingSettingsForm saved={saved} />}</Loaded>
      <FormAddresses />
    </div>
  );
}

function BookingSettingsForm({ saved }: { saved: Settings }): ReactNode {
  const t = useMessages(bookingSettingsMessages);
  const { values, change, save, submit } = useSettingsDraft(saved, (changes) => changes);

  return (
    <form noValidate onSubmit={submit} className="flex flex-col gap-5">
      <Card>
        <Switch
          label={t.enabled}
          hint={t.enabledHint}
          checked={values.bookingEnabled}
          onChange={(bookingEnabled) => change({ bookingEnabled })}
        />
      </Card>
      <Card title={t.hours} description={t.hoursHint(saved.timeZone)}>
        <HoursEditor
          periods={values.callBackHours}
          error={save.error}
          onChange={(callBackHours) => change({ callBackHours })}
        />
      </Card>
      <Card title={t.appointments}>
        <Field label={t.schedulingLink} hint={t.schedulingLinkHint} error={fieldError(save.error, "schedulingLink")}>
          <Input
            type="url"
            placeholder="https://"
            value={values.schedulingLink}
            onChange={({ target }) => change({ schedulingLink: target.value })}
          />
        </Field>
      </Card>
      <SaveBar action={save} />
    </form>
  );
}

function FormAddresses(): ReactNode {
  const t = useMessages(bookingSettingsMessages);
  const { publicUrl } = useConsole();
  return (
    <Card title={t.form} description={t.formHint}>
      <div className="flex flex-col gap-1.5">
        <h3 className="text-[13px] font-medium">{t.link}</h3>
        <CopyBox value={`${publicUrl}/book`} />
      </div>
      <div className="flex flex-col gap-1.5">
        <h3 className="text-[13px] font-medium">{t.embed}</h3>
        <FormEmbed />
      </div>
    </Card>
  );
}
