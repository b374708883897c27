"use client";
import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { inboxMessages } from "@/lib/i18n/inbox";
import type { Handler } from "./use-handling";

/** It floats, so that no row moves when it comes, and it stays until it is closed. */
export function UndoBar<Item>({ handler }: { handler: Handler<Item> }): ReactNode {
  const t = useMessages(inboxMessages);
  const common = useMessages(commonMessages);
  const { last, error } = handler;
  return (
    <div
      aria-live="polite"
      className="fixed z-30 max-md:top-1 max-md:left-2 max-md:max-w-[calc(100%-5.5rem)] md:bottom-4 md:left-60"
    >
      {(last || error) && (
        <div className="flex max-w-sm items-center gap-2 rounded-lg border border-edge bg-surface py-1 pr-1 pl-3 shadow-lg">
          {error ? <span className="text-bad">{error.message}</span> : last && t.handledCount(last.count)}
          {last && (
            <Button small busy={handler.isPending} onClick={handler.undo}>
              {!handler.isPending && <Undo2 aria-hidden />}
              {t.undo}
            </Button>
          )}
          <Button small variant="ghost" aria-label={common.close} onClick={handler.dismiss}>
            <X aria-hidden />
          </Button>
        </div>
      )}
    </div>
  );
}
