"use client";
import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import { importMessages } from "@/lib/i18n/imports";

type Props = Omit<ComponentProps<"select">, "onChange"> & {
  hours: number | null;
  onChange: (hours: number | null) => void;
};

export function SyncSelect({ hours, onChange, ...props }: Props): ReactNode {
  const t = useMessages(importMessages);
  return (
    <Select {...props} value={hours ?? ""} onChange={({ target }) => onChange(Number(target.value) || null)}>
      {[...new Set([1, 24, 168, hours, null])].map((option) => (
        <option key={String(option)} value={option ?? ""}>
          {t.every(option)}
        </option>
      ))}
    </Select>
  );
}
