"use client";
import { type FormEvent, type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Textarea } from "@/components/ui/field";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { fieldError, hasCode } from "@/lib/client/request-error";
import { newKey } from "@/lib/client/request-keys";
import { useAction } from "@/lib/client/use-action";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { OpenWindow } from "@/lib/contracts/bookings";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { windowOf } from "./booking-when";
import { WhenFields, type WhenProblem } from "./booking-when-fields";
import { type FormRequest, newAttempt, sendRequest, type SentRequest } from "./send-request";
import { forgetKeptForm, useKeptForm } from "./use-kept-form";

type Props = { openWindows: OpenWindow[]; onSent: (sent: SentRequest) => void };

export function BookingForm({ openWindows, onSent }: Props): ReactNode {
  const t = useMessages(bookingFormMessages);
  const locale = useLocale();
  const browserZone = useBrowserZone();
  const { kept, keep } = useKeptForm();
  const when = { ...kept.when, timeZone: kept.when.timeZone || browserZone };
  const amends = kept.attempt?.amends;
  const [unfinished, setUnfinished] = useState<WhenProblem>();
  const form = useRef<HTMLFormElement>(null);
  const trap = useRef<HTMLInputElement>(null);
  const send = useAction(sendOnce, (sent) => {
    forgetKeptForm();
    onSent(sent);
  });
  const { error } = send;

  useEffect(() => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [error, unfinished]);

  /** The key outlasts edits, so the server can tell that an earlier try went through though its answer was lost. */
  async function sendOnce(body: FormRequest): Promise<SentRequest> {
    const attempt = kept.attempt ?? newAttempt();
    keep({ attempt });
    try {
      return await sendRequest(body, attempt, locale);
    } catch (refusal) {
      if (hasCode(refusal, "idempotency_conflict"))
        keep({ attempt: { ...attempt, key: newKey(), amends: attempt.amends ?? attempt.key } });
      // A first try that was refused stored nothing, so the next is free to use a token got meanwhile.
      else if (!kept.attempt && hasCode(refusal, "invalid")) keep({ attempt: undefined });
      throw refusal;
    }
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const problem = unfinishedTime(event.currentTarget);
    setUnfinished(problem);
    if (problem && amends) return;
    // A browser's autofill may have sprung the trap. Its owner gets through on the second try.
    if (trap.current && fieldError(error, "website")) trap.current.value = "";
    // An unfinished time goes as an empty one. The server refuses that, and names the other faults with it.
    const window = problem ? { startsAt: "" } : windowOf(when);
    const website = trap.current?.value ?? "";
    send.mutate({ ...typedIn(event.currentTarget), website, ...window, timeZone: when.timeZone });
  }

  function unfinishedTime({ elements }: HTMLFormElement): WhenProblem | undefined {
    const parts = ["day", "from", "to"] as const;
    const part = parts.find((name) => (elements.namedItem(name) as HTMLInputElement).validity.badInput);
    if (part) return { part, text: t.incomplete };
    return !when.day && (when.from || when.to) ? { part: "day", text: t.chooseDay } : undefined;
  }

  function refusedTime(): WhenProblem | undefined {
    const [start, end] = [fieldError(error, "startsAt"), fieldError(error, "endsAt")];
    return start ? { part: "day", text: start } : end ? { part: "to", text: end } : undefined;
  }

  return (
    <form
      ref={form}
      noValidate
      method="post"
      onSubmit={submit}
      onChange={({ currentTarget }) => keep(typedIn(currentTarget))}
      className="flex flex-col gap-4"
    >
      <Field label={t.name} error={fieldError(error, "name")}>
        <Input name="name" autoComplete="name" defaultValue={kept.name} />
      </Field>
      <Field label={t.contact} hint={t.contactHint} error={fieldError(error, "contact")}>
        <Input name="contact" required autoCapitalize="none" spellCheck={false} defaultValue={kept.contact} />
      </Field>
      <Field label={t.topic} error={fieldError(error, "topic") ?? fieldError(error, "message")}>
        <Textarea name="topic" required defaultValue={kept.topic} />
      </Field>
      <WhenFields
        when={when}
        openWindows={browserZone ? openWindows : []}
        problem={unfinished ?? refusedTime()}
        onChange={(chosen) => keep({ when: chosen })}
      />
      <label aria-hidden className="sr-only">
        {t.website}
        <input ref={trap} name="website" tabIndex={-1} autoComplete="off" />
      </label>
      {amends && <Notice tone="warn">{t.firstWasSent}</Notice>}
      {!hasCode(error, "idempotency_conflict") && <ErrorNotice error={error} />}
      <Button type="submit" variant="primary" className="self-start" busy={send.isPending} disabled={!browserZone}>
        {amends ? t.sendChanges : t.send}
      </Button>
    </form>
  );
}

function typedIn(form: HTMLFormElement): Pick<FormRequest, "name" | "contact" | "topic"> {
  const typed = new FormData(form);
  return { name: String(typed.get("name")), contact: String(typed.get("contact")), topic: String(typed.get("topic")) };
}

/** Empty on the server and until the page is interactive. */
function useBrowserZone(): string {
  return useSyncExternalStore(
    () => () => {},
    () => Intl.DateTimeFormat().resolvedOptions().timeZone.replace("Etc/Unknown", "UTC"),
    () => "",
  );
}
