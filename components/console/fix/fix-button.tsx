"use client";
import { Flag, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { markReply } from "@/lib/client/resources/review";
import { useAction } from "@/lib/client/use-action";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import type { Reply } from "@/lib/contracts/chat";
import { fixMessages } from "@/lib/i18n/fix";
import { FixReplyDialog } from "./fix-dialog";

/** Admins teach. An owner can put the reply before them. */
export function FixButton({ reply: { id, kind } }: { reply: Pick<Reply, "id" | "kind"> }): ReactNode {
  const t = useMessages(fixMessages);
  const isAdmin = useConsole().staff.role === "admin";
  const [isOpen, setIsOpen] = useState(false);
  const mark = useAction(() => markReply({ id, body: { mark: "wrong" } }));
  // These follow from a form as often as from a message, and answer no question.
  if (kind === "receipt" || kind === "draft") return null;
  if (!isAdmin) {
    return (
      <>
        <Button small variant="ghost" busy={mark.isPending} disabled={mark.isSuccess} onClick={() => mark.mutate()}>
          <Flag aria-hidden />
          {mark.isSuccess ? t.markedWrong : t.markWrong}
        </Button>
        <ErrorNotice error={mark.error} />
      </>
    );
  }
  return (
    <>
      <Button small variant="ghost" onClick={() => setIsOpen(true)}>
        <Wrench aria-hidden />
        {t.title}
      </Button>
      {isOpen && <FixReplyDialog messageId={id} onClose={() => setIsOpen(false)} />}
    </>
  );
}
