"use client";
import type { FormEvent, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useIsInBrowser } from "@/lib/client/use-is-in-browser";

type Props<Name extends string> = {
  /** The names of its fields. */
  fields: readonly Name[];
  title: string;
  intro?: string;
  submitLabel: string;
  busy: boolean;
  error: Error | null;
  onSubmit: (values: Record<Name, string>) => void;
  children: ReactNode;
};

/** The fields keep their own values, so what is typed or autofilled before the scripts arrive is not lost. */
export function DoorForm<Name extends string>({
  fields,
  title,
  intro,
  submitLabel,
  busy,
  error,
  onSubmit,
  children,
}: Props<Name>): ReactNode {
  const isReady = useIsInBrowser();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onSubmit(Object.fromEntries(fields.map((name) => [name, form.get(name) ?? ""])) as Record<Name, string>);
  }

  return (
    <form method="post" onSubmit={submit} className="flex flex-col gap-4">
      <div>
        <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
        {intro && <p className="mt-1 text-muted">{intro}</p>}
      </div>
      {children}
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" busy={busy} disabled={!isReady}>
        {submitLabel}
      </Button>
    </form>
  );
}
