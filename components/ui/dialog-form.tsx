"use client";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { RequestError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { Button } from "./button";
import { ErrorNotice } from "./notice";
import { useLeaveWarning } from "./use-leave-warning";

type Props = {
  action: { mutate: () => void; isPending: boolean; error: Error | null };
  submitLabel: string;
  onCancel: () => void;
  children: ReactNode;
};

export function DialogForm({ action, submitLabel, onCancel, children }: Props): ReactNode {
  const t = useMessages(commonMessages);
  const form = useRef<HTMLFormElement>(null);
  // A dialog opens with its close button in focus.
  useEffect(() => form.current?.querySelector<HTMLElement>("input, select")?.focus(), []);
  const [isTouched, setTouched] = useState(false);
  useLeaveWarning(isTouched);
  const isShownByField = action.error instanceof RequestError && action.error.code === "invalid";

  function submit(event: FormEvent): void {
    event.preventDefault();
    action.mutate();
  }

  return (
    <form ref={form} onSubmit={submit} onChange={() => setTouched(true)} className="flex flex-col gap-4">
      {children}
      {!isShownByField && <ErrorNotice error={action.error} />}
      <div className="flex justify-end gap-2">
        <Button onClick={onCancel}>{t.cancel}</Button>
        <Button type="submit" variant="primary" busy={action.isPending}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
