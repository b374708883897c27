"use client";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import type { CallBackPeriod } from "@/lib/contracts/settings/booking";
import { bookingSettingsMessages } from "@/lib/i18n/booking-settings";

type Props = { periods: CallBackPeriod[]; error: Error | null; onChange: (periods: CallBackPeriod[]) => void };

const WORKING_WEEK: CallBackPeriod = { days: [1, 2, 3, 4, 5], from: "09:00", to: "17:00" };

export function HoursEditor({ periods, error, onChange }: Props): ReactNode {
  const t = useMessages(bookingSettingsMessages);
  return (
    <>
      {periods.length === 0 && <p className="text-muted">{t.noHours}</p>}
      {periods.map((period, index) => (
        <PeriodRow
          key={index}
          period={period}
          problem={fieldError(error, `callBackHours.${index}`)}
          onChange={(changed) => onChange(changed ? periods.with(index, changed) : periods.toSpliced(index, 1))}
        />
      ))}
      <Button small repeatable className="self-start" onClick={() => onChange([...periods, WORKING_WEEK])}>
        <Plus aria-hidden />
        {t.addHours}
      </Button>
    </>
  );
}

type RowProps = { period: CallBackPeriod; problem?: string; onChange: (period: CallBackPeriod | null) => void };

function PeriodRow({ period, problem, onChange }: RowProps): ReactNode {
  const t = useMessages(bookingSettingsMessages);
  const toggled = (day: number): number[] =>
    period.days.includes(day) ? period.days.filter((other) => other !== day) : [...period.days, day].sort();
  return (
    <div className="flex flex-wrap items-end gap-x-3 gap-y-2">
      <div role="group" aria-label={t.days} className="flex flex-1 basis-72 gap-1">
        {t.dayNames.map((name, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={period.days.includes(index + 1)}
            onClick={() => onChange({ ...period, days: toggled(index + 1) })}
            className="h-9 flex-1 rounded-md border border-edge text-[13px] font-medium text-muted aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
          >
            {name}
          </button>
        ))}
      </div>
      <div className="flex flex-1 basis-72 items-end gap-2">
        <Field label={t.from} className="flex-1">
          <Input
            type="time"
            value={period.from}
            onChange={({ target }) => onChange({ ...period, from: target.value })}
          />
        </Field>
        <Field label={t.to} className="flex-1">
          {/* A time input spells the end of the day as 00:00. */}
          <Input
            type="time"
            value={period.to.replace("24:00", "00:00")}
            onChange={({ target }) => onChange({ ...period, to: target.value.replace("00:00", "24:00") })}
          />
        </Field>
        <Button variant="ghost" aria-label={t.removeHours} onClick={() => onChange(null)}>
          <Trash2 aria-hidden />
        </Button>
      </div>
      {problem && (
        <p role="alert" className="basis-full text-[13px] text-bad">
          {problem}
        </p>
      )}
    </div>
  );
}
