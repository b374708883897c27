"use client";
import { SendHorizontal } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/field";
import { isComposing } from "@/lib/client/is-composing";
import { fieldError } from "@/lib/client/request-error";
import { replyAsStaff } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";

export function ReplyBox({ conversationId, isHeld }: { conversationId: string; isHeld: boolean }): ReactNode {
  const t = useMessages(inboxMessages);
  const [text, setText] = useState("");
  const send = useAction(
    (sent: string, keys) => replyAsStaff({ id: conversationId, body: { text: sent }, keys }),
    // What was typed while it was on its way stays in the box.
    (_message, sent) => setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now)),
  );
  const problem = fieldError(send.error, "text") ?? send.error?.message;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (text.trim() && !send.isPending) send.mutate(text);
  }

  function type(typed: string): void {
    // After the box was emptied, even the same words are a new reply.
    if (typed === "" && !send.isPending) send.reset();
    setText(typed);
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !isComposing(event.nativeEvent)) submit(event);
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-2">
      <Textarea
        aria-label={t.reply}
        aria-invalid={Boolean(problem)}
        placeholder={t.replyPlaceholder}
        rows={2}
        className="field-sizing-content max-h-40 min-h-16 resize-none"
        value={text}
        onChange={({ target }) => type(target.value)}
        onKeyDown={sendOnEnter}
      />
      <div className="flex items-center justify-between gap-4">
        {problem ? (
          <p role="alert" className="text-[13px] text-bad">
            {problem}
          </p>
        ) : (
          <p className="text-xs text-muted">{isHeld ? t.replyKeys : t.replyTakesOver}</p>
        )}
        <Button type="submit" variant="primary" busy={send.isPending} disabled={!text.trim()}>
          {!send.isPending && <SendHorizontal aria-hidden />}
          {t.send}
        </Button>
      </div>
    </form>
  );
}
