"use client";
import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { useMessages } from "@/lib/client/use-locale";
import type { EventType } from "@/lib/contracts/events";
import { EVENT_TYPES } from "@/lib/contracts/notifications";
import { notificationMessages } from "@/lib/i18n/notifications";

type Props = { chosen: EventType[]; error?: string; onChange: (chosen: EventType[]) => void };

export function EventChoices({ chosen, error, onChange }: Props): ReactNode {
  const t = useMessages(notificationMessages);
  return (
    <fieldset>
      <legend className="mb-1 text-[13px] font-medium">{t.notifyOf}</legend>
      <div className="grid gap-x-3 sm:grid-cols-[auto_auto]">
        {EVENT_TYPES.map((type) => (
          <Checkbox
            key={type}
            label={t.events[type]}
            checked={chosen.includes(type)}
            onChange={(checked) => onChange(checked ? [...chosen, type] : chosen.filter((each) => each !== type))}
          />
        ))}
      </div>
      {error && (
        <p role="alert" className="mt-1 text-[13px] text-bad">
          {error}
        </p>
      )}
    </fieldset>
  );
}
