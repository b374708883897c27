import clsx from "clsx";
import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

// A page has its own h1. What scrolls sideways must be reachable by keyboard.
const COMPONENTS: Components = {
  h1: ({ children }) => <h2>{children}</h2>,
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => (
    <div tabIndex={0} className="my-4 overflow-x-auto">
      <table className="my-0! [&_td]:min-w-[7em]">{children}</table>
    </div>
  ),
};

/** HTML in the source is shown as text, and only web, mail and phone links are kept. */
export function Markdown({ children, large }: { children: string; large?: boolean }): ReactNode {
  return (
    <div className={clsx("prose max-w-none min-w-0 wrap-break-word", !large && "prose-sm")}>
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS} urlTransform={safeAddress}>
        {children}
      </ReactMarkdown>
    </div>
  );
}

function safeAddress(address: string): string | undefined {
  return /^(https?:|mailto:|tel:|[^:]*(?:[/?#]|$))/i.test(address) ? address : undefined;
}
