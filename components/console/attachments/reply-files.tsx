"use client";
import { LoaderCircle, Paperclip, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { FILE_TYPES, formatSize } from "@/lib/contracts/file-limits";
import { attachmentMessages } from "@/lib/i18n/attachments";
import { PickButton } from "./pick-button";
import type { ReplyFiles } from "./use-reply-files";

export function AttachButton({ onPick }: { onPick(files: File[]): void }): ReactNode {
  const t = useMessages(attachmentMessages);
  return (
    <PickButton
      small
      variant="ghost"
      aria-label={t.attach}
      title={t.attach}
      types={FILE_TYPES}
      multiple
      onPick={onPick}
    >
      <Paperclip aria-hidden />
    </PickButton>
  );
}

export function ChosenFiles({ files: { chosen, isSending, remove } }: { files: ReplyFiles }): ReactNode {
  const t = useMessages(attachmentMessages);
  if (chosen.length === 0) return null;
  return (
    <ul aria-label={t.toSend} className="flex max-h-36 flex-col gap-1 overflow-y-auto text-[13px]">
      {chosen.map(({ key, file, failure, isRefused }) => (
        <li key={key} className="rounded-md bg-raised pl-2.5">
          <div className="flex items-center gap-2">
            <span className="truncate">{file.name}</span>
            <span className="mr-auto shrink-0 text-xs text-muted">{formatSize(file.size)}</span>
            {isSending && !isRefused && <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin" />}
            <Button
              small
              variant="ghost"
              aria-label={t.remove(file.name)}
              disabled={isSending}
              onClick={() => remove(key)}
            >
              <X aria-hidden />
            </Button>
          </div>
          {failure && (
            <p role="alert" className="pr-2 pb-1.5 text-bad">
              {failure}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
