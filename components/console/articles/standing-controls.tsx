"use client";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Field, Select } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import type { Standing } from "@/lib/contracts/articles";
import { standingMessages } from "@/lib/i18n/standings";

const TONES = { own: "accent", post: "neutral", past: "warn" } as const;

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  return <Badge tone={TONES[standing]}>{useMessages(standingMessages).standings[standing]}</Badge>;
}

export function StandingSelect({
  value,
  onChange,
}: {
  value: Standing;
  onChange: (value: Standing) => void;
}): ReactNode {
  const t = useMessages(standingMessages);
  return (
    <Field label={t.treatAs} className="w-44">
      <Select value={value} onChange={({ target }) => onChange(target.value as Standing)}>
        {Object.entries(t.standings).map(([standing, name]) => (
          <option key={standing} value={standing}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
