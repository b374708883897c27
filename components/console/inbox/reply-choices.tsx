"use client";
import { type ReactNode, useEffect } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { savedReplyMessages } from "@/lib/i18n/saved-replies";
import type { ReplyPicker } from "./use-reply-picker";

/** Focus stays in the reply box, which names the active choice by its id. */
export function ReplyChoices({ picker: { matches, active, insert } }: { picker: ReplyPicker }): ReactNode {
  const t = useMessages(savedReplyMessages);
  const activeId = active?.id;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);
  return (
    <div className="absolute inset-x-3 bottom-full z-10 overflow-hidden rounded-lg border border-edge bg-surface shadow-lg">
      {active && (
        <ul
          id="saved-replies"
          role="listbox"
          aria-label={t.title}
          tabIndex={-1}
          className="max-h-52 overflow-y-auto border-b p-1"
        >
          {matches.map((reply) => (
            <li
              key={reply.id}
              id={reply.id}
              role="option"
              aria-selected={reply === active}
              className="cursor-pointer rounded-md px-2 py-1.5 hover:bg-canvas aria-selected:bg-raised"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(reply)}
            >
              <span className="block truncate font-medium">{reply.title}</span>
              <span className="block truncate text-[13px] text-muted">{reply.text}</span>
            </li>
          ))}
        </ul>
      )}
      <p role="status" className="px-3 py-2 text-xs text-muted">
        {active ? t.pickHint : t.noMatch}
      </p>
    </div>
  );
}
