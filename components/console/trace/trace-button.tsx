"use client";
import { ListTree } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useMessages } from "@/lib/client/use-locale";
import { traceMessages } from "@/lib/i18n/trace";
import { TraceView } from "./trace-view";

export function TraceButton({ messageId }: { messageId: string }): ReactNode {
  const t = useMessages(traceMessages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small variant="ghost" onClick={() => setOpen(true)}>
        <ListTree aria-hidden />
        {t.trace}
      </Button>
      {open && (
        <Dialog wide title={t.title} onClose={() => setOpen(false)}>
          <TraceView messageId={messageId} />
        </Dialog>
      )}
    </>
  );
}
