"use client";
import { type ReactNode, useState } from "react";
import { Field } from "@/components/ui/field";
import { PhoneRegionSelect, TimeZoneSelect } from "@/components/ui/place-selects";
import { fieldError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import { siteSettingsMessages } from "@/lib/i18n/site-settings";
import { guessPhoneRegion } from "./guess-phone-region";

/** Prefilled from the browser, so it cannot be drawn on the server. */
export function PlaceFields({ error }: { error: Error | null }): ReactNode {
  const t = useMessages(siteSettingsMessages);
  const [timeZone, setTimeZone] = useState(() => new Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [chosenRegion, setChosenRegion] = useState<string>();
  return (
    <>
      <Field label={t.timeZone} hint={t.timeZoneHint} error={fieldError(error, "timeZone")}>
        <TimeZoneSelect name="timeZone" value={timeZone} onChange={({ target }) => setTimeZone(target.value)} />
      </Field>
      <Field label={t.phoneRegion} hint={t.phoneRegionHint} error={fieldError(error, "phoneRegion")}>
        <PhoneRegionSelect
          name="phoneRegion"
          value={chosenRegion ?? guessPhoneRegion(timeZone, navigator.language)}
          onChange={({ target }) => setChosenRegion(target.value)}
        />
      </Field>
    </>
  );
}
