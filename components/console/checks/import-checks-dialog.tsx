"use client";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { fieldError } from "@/lib/client/request-error";
import { importChecks } from "@/lib/client/resources/review";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ChecksAdded } from "@/lib/contracts/checks";
import { checkMessages } from "@/lib/i18n/checks";
import { commonMessages } from "@/lib/i18n/common";
import { importMessages } from "@/lib/i18n/imports";

export function ImportChecksDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(checkMessages);
  const imports = useMessages(importMessages);
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState("");
  const upload = useAction(() => {
    const body = new FormData();
    if (file) body.set("file", file);
    if (encoding) body.set("encoding", encoding);
    return importChecks({ body });
  });
  return (
    <Dialog title={t.importTitle} onClose={onClose}>
      {upload.data ? (
        <Report report={upload.data} onClose={onClose} />
      ) : (
        <DialogForm action={upload} submitLabel={t.import} onCancel={onClose}>
          <Field label={t.file} hint={t.fileHint} error={fieldError(upload.error, "file")}>
            <Input
              type="file"
              required
              accept=".csv,.tsv,.txt,.xlsx,.xlsm"
              className="py-1.5 file:mr-3 file:font-medium file:text-accent"
              onChange={({ target }) => setFile(target.files?.[0])}
            />
          </Field>
          <Field label={imports.encoding}>
            <Select value={encoding} onChange={({ target }) => setEncoding(target.value)}>
              {Object.entries({ "": t.usualEncoding, ...imports.encodings }).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
        </DialogForm>
      )}
    </Dialog>
  );
}

function Report({
  report: { created, updated, skipped },
  onClose,
}: {
  report: ChecksAdded;
  onClose: () => void;
}): ReactNode {
  const t = useMessages(checkMessages);
  const common = useMessages(commonMessages);
  return (
    <>
      <Notice tone={skipped.length > 0 ? "warn" : "good"}>{t.imported(created, updated)}</Notice>
      {skipped.length > 0 && (
        <section className="flex flex-col gap-1 text-[13px]">
          <h3 className="font-medium">{t.skipped}</h3>
          {skipped.map(({ name, reason }, at) => (
            <p key={at} className="wrap-anywhere">
              <span className="text-muted tabular-nums">{name}</span> {reason}
            </p>
          ))}
        </section>
      )}
      <Button autoFocus className="self-end" onClick={onClose}>
        {common.close}
      </Button>
    </>
  );
}
