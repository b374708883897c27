"use client";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Field, Input } from "@/components/ui/field";
import { TimeZoneSelect } from "@/components/ui/place-selects";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { OpenWindow } from "@/lib/contracts/bookings";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { formatWindow } from "@/lib/i18n/format-window";
import { type When, whenOf } from "./booking-when";

export type WhenProblem = { part: "day" | "from" | "to"; text: string };

type Props = { when: When; openWindows: OpenWindow[]; problem?: WhenProblem; onChange: (when: When) => void };

export function WhenFields({ when, openWindows, problem, onChange }: Props): ReactNode {
  const t = useMessages(bookingFormMessages);
  const locale = useLocale();
  const edit = (more: Partial<When>): void => onChange({ ...when, ...more, picked: undefined });
  const problemId = useId();
  const bound = (part: WhenProblem["part"]): ComponentProps<"input"> => ({
    name: part,
    value: when[part],
    onChange: ({ target }) => edit({ [part]: target.value }),
    ...(problem?.part === part && { "aria-invalid": true, "aria-describedby": problemId }),
  });
  return (
    <fieldset className="flex min-w-0 flex-col gap-3 rounded-lg border p-3 pt-2">
      <legend className="px-1 text-[13px] font-medium">{t.when}</legend>
      <p className="text-[13px] text-muted">
        {t.whenHint} {openWindows.length > 0 && t.openWindows}
      </p>
      {openWindows.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {openWindows.map((open) => (
            <button
              key={open.startsAt + open.endsAt}
              type="button"
              aria-pressed={when.picked?.endsAt === open.endsAt}
              onClick={() => onChange(whenOf(open, when.timeZone))}
              className="rounded-md border border-edge px-2.5 py-1.5 text-left text-[13px] hover:bg-raised aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
            >
              {formatWindow(open.startsAt, open.endsAt, when.timeZone, locale)}
            </button>
          ))}
        </div>
      )}
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <Field label={t.day} className="max-sm:col-span-2">
          <Input type="date" max="2999-12-31" {...bound("day")} />
        </Field>
        <Field label={t.from}>
          <Input type="time" {...bound("from")} />
        </Field>
        <Field label={t.to}>
          <Input type="time" {...bound("to")} />
        </Field>
      </div>
      {when.day && (
        <Field label={t.timeZone}>
          <TimeZoneSelect
            value={when.timeZone}
            onChange={({ target }) =>
              when.picked ? onChange(whenOf(when.picked, target.value)) : edit({ timeZone: target.value })
            }
          />
        </Field>
      )}
      {problem && (
        <p id={problemId} role="alert" className="text-[13px] text-bad">
          {problem.text}
        </p>
      )}
    </fieldset>
  );
}
