"use client";
import { getCountries } from "libphonenumber-js/min";
import { type ComponentProps, type ReactNode, useMemo } from "react";
import { useLocale } from "@/lib/client/use-locale";
import { languageTag } from "@/lib/contracts/locale";
import { Select } from "./field";

type Props = ComponentProps<"select"> & { value: string };

export function TimeZoneSelect(props: Props): ReactNode {
  // A browser's list leaves out aliases, such as UTC, that may be the current value.
  const zones = [...new Set([props.value, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Select {...props}>
      {zones.map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll("_", " ")}
        </option>
      ))}
    </Select>
  );
}

export function PhoneRegionSelect(props: Props): ReactNode {
  const language = languageTag(useLocale());
  const regions = useMemo(() => {
    const names = new Intl.DisplayNames(language, { type: "region" });
    const { compare } = new Intl.Collator(language);
    return getCountries()
      .map((code) => ({ code, name: names.of(code) ?? code }))
      .sort((one, other) => compare(one.name, other.name));
  }, [language]);
  return (
    <Select {...props}>
      {regions.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </Select>
  );
}
