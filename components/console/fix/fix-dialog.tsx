"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Loading, Notice } from "@/components/ui/notice";
import { markReply, rehearseQuestion, useReplyToFix } from "@/lib/client/resources/review";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { fixMessages } from "@/lib/i18n/fix";
import { FixForm, type ToFix } from "./fix-form";
import { ShownReply } from "./shown-reply";

type Closing = { onClose: () => void };

/** For a stored reply, which a fix also takes out of the review queue. */
export function FixReplyDialog({ messageId: id, onClose }: Closing & { messageId: string }): ReactNode {
  const query = useReplyToFix({ id });
  // The lesson is stored either way, and the item would close by itself.
  const close = (): Promise<unknown> => markReply({ id, body: { mark: "fixed" } }).catch(() => {});
  return (
    <Dialog wide title={useMessages(fixMessages).title} onClose={onClose}>
      {query.isFetching && !query.isFetchedAfterMount ? (
        <Loading />
      ) : (
        <Loaded query={query}>
          {(toFix) => <Fixing toFix={toFix} onTaught={toFix.state ? close : undefined} onClose={onClose} />}
        </Loaded>
      )}
    </Dialog>
  );
}

export function FixDialog({ toFix, onClose }: Closing & { toFix: ToFix }): ReactNode {
  return (
    <Dialog wide title={useMessages(fixMessages).title} onClose={onClose}>
      <Fixing toFix={toFix} onClose={onClose} />
    </Dialog>
  );
}

function Fixing({
  toFix,
  onTaught,
  onClose,
}: Closing & { toFix: ToFix; onTaught?: () => Promise<unknown> }): ReactNode {
  const t = useMessages(fixMessages);
  const ask = useAction(async (question: string) => {
    await onTaught?.();
    return rehearseQuestion({ body: { question } });
  });
  const question = ask.variables;
  if (question === undefined) return <FixForm toFix={toFix} onSaved={ask.mutate} onCancel={onClose} />;
  return (
    <>
      <Notice tone="good">{t.saved}</Notice>
      <p className="font-medium wrap-anywhere">{question}</p>
      {ask.isPending && <Loading />}
      <ErrorNotice error={ask.error} onRetry={() => ask.mutate(question)} />
      {ask.data && <ShownReply reply={ask.data.reply} />}
      <Button autoFocus variant="primary" className="self-end" onClick={onClose}>
        {t.done}
      </Button>
    </>
  );
}
