import { type ClipboardEvent, type DragEvent, useState } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { dragsFiles, pastedFiles } from "@/lib/client/files-in";
import { hasCode } from "@/lib/client/request-error";
import { fixedKey, newKey } from "@/lib/client/request-keys";
import { formWith, replyWithFile } from "@/lib/client/resources/attachments";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { FILE_LIMITS, formatSize } from "@/lib/contracts/file-limits";
import { attachmentMessages } from "@/lib/i18n/attachments";

/** `key` is its Idempotency-Key, through every try. `isRefused` when another try would not help. */
type Chosen = { key: string; file: File; failure?: string; isRefused?: boolean };

export type ReplyFiles = {
  chosen: Chosen[];
  isSending: boolean;
  canSend: boolean;
  add(files: File[]): void;
  remove(key: string): void;
  send(): void;
  /** For the element that takes pasted and dropped files. */
  target: { onPaste(event: ClipboardEvent): void; onDragOver(event: DragEvent): void; onDrop(event: DragEvent): void };
};

/** The files that wait in a reply box. Each leaves as a reply of its own. */
export function useReplyFiles(conversationId: string): ReplyFiles {
  const t = useMessages(attachmentMessages);
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const sendable = chosen.filter(({ isRefused }) => !isRefused);
  useLeaveWarning(sendable.length > 0);
  const sending = useAction(async (files: Chosen[]) => {
    for (const one of files) await sendOne(one);
  });

  async function sendOne({ key, file }: Chosen): Promise<void> {
    try {
      await replyWithFile({ id: conversationId, body: formWith(file), keys: fixedKey(key) });
      remove(key);
    } catch (error) {
      const failed = { key, file, failure: (error as Error).message, isRefused: hasCode(error, "unsupported_file") };
      setChosen((now) => now.map((other) => (other.key === key ? failed : other)));
    }
  }

  function add(files: File[]): void {
    const tooLarge = { isRefused: true, failure: t.tooLarge(formatSize(FILE_LIMITS.bytes)) };
    const added = files.map((file) => ({ key: newKey(), file, ...(file.size > FILE_LIMITS.bytes && tooLarge) }));
    setChosen((now) => [...now, ...added]);
  }

  function remove(key: string): void {
    setChosen((now) => now.filter((other) => other.key !== key));
  }

  function onPaste(event: ClipboardEvent): void {
    const files = pastedFiles(event.clipboardData);
    if (files.length === 0) return;
    event.preventDefault();
    add(files);
  }

  function onDrag(event: DragEvent): void {
    if (!dragsFiles(event.dataTransfer)) return;
    event.preventDefault();
    if (event.type === "drop") add([...event.dataTransfer.files]);
  }

  const canSend = sendable.length > 0 && !sending.isPending;
  return {
    chosen,
    isSending: sending.isPending,
    canSend,
    add,
    remove,
    send: () => void (canSend && sending.mutate(sendable)),
    target: { onPaste, onDragOver: onDrag, onDrop: onDrag },
  };
}
