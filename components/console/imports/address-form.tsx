"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { fieldError } from "@/lib/client/request-error";
import { startImport } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import { importMessages } from "@/lib/i18n/imports";
import { useStartImport } from "./use-start-import";

export function AddressForm(): ReactNode {
  const t = useMessages(importMessages);
  const [url, setUrl] = useState("");
  const start = useStartImport((typed: string, keys) => startImport({ body: { url: typed, preview: true }, keys }));

  function submit(event: FormEvent): void {
    event.preventDefault();
    start.mutate(url);
  }

  return (
    <Card title={t.fromAddress}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label={t.address} hint={t.addressHint} error={fieldError(start.error, "url") ?? start.error?.message}>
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
        <Button type="submit" variant="primary" className="self-start" busy={start.isPending}>
          {t.preview}
        </Button>
      </form>
    </Card>
  );
}
