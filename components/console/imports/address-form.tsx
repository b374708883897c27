"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { fieldError } from "@/lib/client/request-error";
import { startImport } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import { importMessages } from "@/lib/i18n/imports";
import { ExcludedPaths } from "./excluded-paths";
import { useStartImport } from "./use-start-import";

export function AddressForm(): ReactNode {
  const t = useMessages(importMessages);
  const [url, setUrl] = useState("");
  // Left empty, an address that was imported before keeps the paths that it had.
  const [exclude, setExclude] = useState<string[]>();
  const start = useStartImport((typed: string, keys) =>
    startImport({ body: { url: typed, exclude, preview: true }, keys }),
  );
  const pathError = fieldError(start.error, "exclude");
  const addressError = fieldError(start.error, "url") ?? (pathError ? undefined : start.error?.message);

  function submit(event: FormEvent): void {
    event.preventDefault();
    start.mutate(url);
  }

  return (
    <Card title={t.fromAddress}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label={t.address} hint={t.addressHint} error={addressError}>
          <Input
            required
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            placeholder="https://www.example.com/help"
            value={url}
            onChange={({ target }) => setUrl(target.value)}
          />
        </Field>
        <ExcludedPaths error={pathError} onChange={(paths) => setExclude(paths.length > 0 ? paths : undefined)} />
        <Button type="submit" variant="primary" className="self-start" busy={start.isPending}>
          {t.preview}
        </Button>
      </form>
    </Card>
  );
}
