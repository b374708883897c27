import { type ReactNode, useMemo } from "react";
import { renderMarkdown } from "@/lib/client/render-markdown";
import { Prose } from "./prose";

export function Markdown({ children }: { children: string }): ReactNode {
  return <Prose html={useMemo(() => renderMarkdown(children), [children])} />;
}
