import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ArticleLink } from "@/lib/contracts/chat";
import { MessageText } from "./message-text";

/** A set reply shows its first paragraph and unfolds to the rest, so that what people wrote stands out. */
export function FoldedReply({ text, links }: { text: string; links?: ArticleLink[] }): ReactNode {
  const [opening = "", ...rest] = text.split("\n\n");
  // An owner's wording may hold Markdown, and a summary can hold no link or list.
  if (rest.length === 0 || /[\n*_`[<&\\@]|:\/\//.test(opening))
    return <MessageText role="assistant" text={text} links={links} />;
  return (
    <details className="group">
      <summary className="flex w-fit list-none items-start gap-1 rounded text-muted [&::-webkit-details-marker]:hidden">
        <span className="leading-6 wrap-anywhere">{opening}</span>
        <ChevronRight aria-hidden className="mt-1 size-4 shrink-0 rounded bg-raised group-open:rotate-90" />
      </summary>
      <div className="mt-1.5">
        <MessageText role="assistant" text={rest.join("\n\n")} links={links} />
      </div>
    </details>
  );
}
