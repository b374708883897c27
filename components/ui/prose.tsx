import clsx from "clsx";
import type { ReactNode } from "react";

const TABLES = "[&_.sideways]:my-4 [&_.sideways]:overflow-x-auto [&_table]:my-0! [&_td]:min-w-[7em]";

/** `html` must come from `renderMarkdown`. */
export function Prose({ html, large }: { html: string; large?: boolean }): ReactNode {
  return (
    <div
      className={clsx("prose max-w-none min-w-0 wrap-break-word", TABLES, !large && "prose-sm")}
      // eslint-disable-next-line react/no-danger -- The renderer escapes all HTML in its source, and a property test holds that.
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
