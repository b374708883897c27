import type { ReactNode } from "react";
import { Markdown } from "@/components/ui/markdown";
import type { ArticleLink, ChatMessage } from "@/lib/contracts/chat";
import { splitAtCards } from "@/lib/contracts/link-list";
import { PageCards } from "./page-cards";

type Props = { role?: ChatMessage["role"]; text: string; links?: ArticleLink[] };

/** Only the assistant writes Markdown. A person's words keep their line breaks, and nothing in them is markup. */
export function MessageText({ role, text, links = [] }: Props): ReactNode {
  if (role !== "assistant") return <p className="leading-6 whitespace-pre-wrap wrap-anywhere">{text}</p>;
  const [before, after] = splitAtCards(text, links) ?? [text];
  return (
    <div className="flex flex-col gap-2 [&_.prose>*]:my-0 [&_.prose>*+*]:mt-1.5 [&_li]:my-0">
      <Markdown>{before}</Markdown>
      {after !== undefined && <PageCards links={links} />}
      {after && <Markdown>{after}</Markdown>}
    </div>
  );
}
