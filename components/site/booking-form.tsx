"use client";
import { type FormEvent, type ReactNode, useRef, useState, useSyncExternalStore } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Textarea } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { fieldError } from "@/lib/client/request-error";
import { sendBooking } from "@/lib/client/resources/bookings";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { OpenWindow } from "@/lib/contracts/bookings";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { type When, windowOf } from "./booking-when";
import { WhenFields } from "./booking-when-fields";

export type SentRequest = Record<"name" | "contact" | "topic" | "website" | "timeZone", string> & Partial<OpenWindow>;

type Attempt = { typed: string; body: SentRequest };

export function BookingForm({
  openWindows,
  onSent,
}: {
  openWindows: OpenWindow[];
  onSent: (sent: SentRequest) => void;
}): ReactNode {
  const t = useMessages(bookingFormMessages);
  const browserZone = useBrowserZone();
  const [chosen, setChosen] = useState<When>({ day: "", from: "", to: "", timeZone: "" });
  const when = { ...chosen, timeZone: chosen.timeZone || browserZone };
  const [whenProblem, setWhenProblem] = useState<string>();
  const attempt = useRef<Attempt>(null);
  const trap = useRef<HTMLInputElement>(null);
  const send = useAction(
    (body: SentRequest, keys) => sendBooking({ body, keys }),
    (_result, body) => onSent(body),
  );

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const isUnfinished = [...form.querySelectorAll("input")].some(({ validity }) => validity.badInput);
    const problem = isUnfinished ? t.incomplete : !when.day && (when.from || when.to) ? t.chooseDay : undefined;
    setWhenProblem(problem);
    if (problem) return;
    // A browser's autofill may have sprung the trap. Its owner gets through on the second try.
    if (trap.current && fieldError(send.error, "website")) trap.current.value = "";
    const fields = Object.fromEntries(new FormData(form)) as Omit<SentRequest, "timeZone">;
    const typed = JSON.stringify([fields, when]);
    // Its window may start now. Sent again unchanged it keeps the first try's, and with that its key.
    if (attempt.current?.typed !== typed) {
      attempt.current = { typed, body: { ...fields, ...windowOf(when, new Date()), timeZone: when.timeZone } };
    }
    send.mutate(attempt.current.body);
  }

  return (
    <form noValidate method="post" onSubmit={submit} className="flex flex-col gap-4">
      <Field label={t.name} error={fieldError(send.error, "name")}>
        <Input name="name" autoComplete="name" />
      </Field>
      <Field label={t.contact} hint={t.contactHint} error={fieldError(send.error, "contact")}>
        <Input name="contact" required autoCapitalize="none" spellCheck={false} />
      </Field>
      <Field label={t.topic} error={fieldError(send.error, "topic")}>
        <Textarea name="topic" required />
      </Field>
      <WhenFields
        when={when}
        openWindows={browserZone ? openWindows : []}
        problem={whenProblem ?? fieldError(send.error, "startsAt") ?? fieldError(send.error, "endsAt")}
        onChange={setChosen}
      />
      <label aria-hidden className="sr-only">
        {t.website}
        <input ref={trap} name="website" tabIndex={-1} autoComplete="off" />
      </label>
      <ErrorNotice error={send.error} />
      <Button type="submit" variant="primary" className="self-start" busy={send.isPending} disabled={!browserZone}>
        {t.send}
      </Button>
    </form>
  );
}

/** Empty on the server and until the page is interactive. */
function useBrowserZone(): string {
  return useSyncExternalStore(
    () => () => {},
    () => Intl.DateTimeFormat().resolvedOptions().timeZone.replace("Etc/Unknown", "UTC"),
    () => "",
  );
}
