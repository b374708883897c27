import type { ReactNode } from "react";
import { Markdown } from "@/components/ui/markdown";
import type { ChatMessage } from "@/lib/contracts/chat";

/** Only the assistant writes Markdown. A person's words keep their line breaks, and nothing in them is markup. */
export function MessageText({ role, text }: { role?: ChatMessage["role"]; text: string }): ReactNode {
  if (role !== "assistant") return <p className="leading-6 whitespace-pre-wrap wrap-anywhere">{text}</p>;
  return (
    <div className="[&_.prose>*]:my-0 [&_.prose>*+*]:mt-1.5 [&_li]:my-0">
      <Markdown>{text}</Markdown>
    </div>
  );
}
