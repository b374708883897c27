"use client";
import { MessageSquareQuote, SendHorizontal } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useRef } from "react";
import { AttachButton, ChosenFiles } from "@/components/console/attachments/reply-files";
import { useReplyFiles } from "@/components/console/attachments/use-reply-files";
import { DoorAllowance } from "@/components/console/connections/door-allowance";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/field";
import { isComposing } from "@/lib/client/is-composing";
import { fieldError } from "@/lib/client/request-error";
import { replyAsStaff } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { inboxMessages } from "@/lib/i18n/inbox";
import { ReachNote } from "./reach-note";
import { ReplyChoices } from "./reply-choices";
import { useKeys } from "./use-keys";
import { useReplyPicker } from "./use-reply-picker";
import { useUnsentReply } from "./use-unsent-reply";

export function ReplyBox({ conversation }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(inboxMessages);
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, changeText] = useUnsentReply(conversation.id);
  const send = useAction(
    (sent: string, keys) => replyAsStaff({ id: conversation.id, body: { text: sent }, keys }),
    // What was typed while it was on its way stays in the box.
    (_message, sent) => changeText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now)),
  );
  const files = useReplyFiles(conversation.id);
  const picker = useReplyPicker(text, type);
  const problem = fieldError(send.error, "text") ?? send.error?.message;
  useKeys({ reply: focus });

  function focus(): void {
    box.current?.focus();
    box.current?.setSelectionRange(text.length, text.length);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (text.trim() && !send.isPending) send.mutate(text);
    files.send();
  }

  function type(typed: string): void {
    // After the box was emptied, even the same words are a new reply.
    if (typed === "" && !send.isPending) send.reset();
    changeText(() => typed);
  }

  function offerSavedReplies(): void {
    if (!picker.isOpen) type(text ? `${text.trimEnd()}\n/` : "/");
    focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isComposing(event.nativeEvent)) return;
    if (picker.takesKey(event)) event.preventDefault();
    else if (event.key === "Escape") event.currentTarget.blur();
    // The Enter that chose a saved reply may still be held down.
    else if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Enter" && !event.shiftKey) submit(event);
  }

  return (
    <form onSubmit={submit} {...files.target} className="relative flex flex-col gap-2 border-t p-3 lg:px-4">
      {picker.isOpen && <ReplyChoices picker={picker} />}
      {conversation.door ? (
        <DoorAllowance conversationId={conversation.id} />
      ) : (
        <ReachNote conversation={conversation} />
      )}
      <ChosenFiles files={files} />
      <Textarea
        ref={box}
        aria-label={t.reply}
        aria-invalid={Boolean(problem)}
        aria-autocomplete="list"
        aria-controls={picker.active && "saved-replies"}
        aria-activedescendant={picker.active?.id}
        placeholder={t.replyPlaceholder}
        rows={2}
        className="field-sizing-content max-h-40 min-h-16 resize-none"
        value={text}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="flex items-center gap-2">
        <Button
          small
          variant="ghost"
          aria-label={t.boxKeys["/"]}
          title={`${t.boxKeys["/"]} (/)`}
          onClick={offerSavedReplies}
        >
          <MessageSquareQuote aria-hidden />
        </Button>
        <AttachButton onPick={files.add} />
        {problem ? (
          <p role="alert" className="flex-1 text-[13px] text-bad">
            {problem}
          </p>
        ) : (
          <p className="flex-1 text-xs text-muted">
            {conversation.takenOverBy === null ? (
              t.replyTakesOver
            ) : (
              <span className="max-sm:hidden">{t.replyKeys}</span>
            )}
          </p>
        )}
        <Button type="submit" variant="primary" busy={send.isPending} disabled={!text.trim() && !files.canSend}>
          {!send.isPending && <SendHorizontal aria-hidden />}
          {t.send}
        </Button>
      </div>
    </form>
  );
}
