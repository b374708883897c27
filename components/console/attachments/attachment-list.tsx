import { FileText } from "lucide-react";
import Image from "next/image";
import type { ReactNode } from "react";
import { attachmentLink } from "@/lib/client/resources/attachments";
import type { Attachment } from "@/lib/contracts/attachments";
import { formatSize, PICTURE_TYPES } from "@/lib/contracts/file-limits";

type Props = { conversationId: string; files?: Attachment[] };

/** A picture opens in a tab of its own, and a PDF is downloaded. */
export function AttachmentList({ conversationId: id, files = [] }: Props): ReactNode {
  return files.map(({ id: attachmentId, name, type, size }) => {
    const href = attachmentLink({ id, attachmentId });
    const isPicture = PICTURE_TYPES.includes(type);
    return (
      <a
        key={attachmentId}
        href={href}
        target={isPicture ? "_blank" : undefined}
        download={!isPicture || undefined}
        className="group flex w-fit max-w-full flex-col gap-1.5 py-1 font-normal"
      >
        {isPicture && (
          <Image
            src={href}
            alt=""
            width={240}
            height={160}
            className="h-40 w-auto max-w-full self-start rounded-md object-scale-down"
          />
        )}
        <span className="flex items-center gap-1.5 text-[13px]">
          {!isPicture && <FileText aria-hidden className="size-4 shrink-0" />}
          <span className="min-w-0 wrap-anywhere group-hover:underline">{name}</span>
          <span className="shrink-0 text-xs text-muted">{formatSize(size)}</span>
        </span>
      </a>
    );
  });
}
