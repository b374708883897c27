"use client";
import { FlaskConical } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { FixButton } from "@/components/console/fix/fix-button";
import { MessageBubble } from "@/components/console/inbox/message-bubble";
import { TraceView } from "@/components/console/trace/trace-view";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Input } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Card, Page } from "@/components/ui/page";
import { askInPlayground } from "@/lib/client/resources/gaps";
import { useAction } from "@/lib/client/use-action";
import { useConsole } from "@/lib/client/use-console";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { ChatMessage } from "@/lib/contracts/chat";
import { LIMITS } from "@/lib/contracts/limits";
import { playgroundMessages } from "@/lib/i18n/playground";

type Chat = { conversationId?: string; messages: ChatMessage[]; tracedId?: string };

export function Playground(): ReactNode {
  const t = useMessages(playgroundMessages);
  const locale = useLocale();
  const { timeZone } = useConsole();
  const [chat, setChat] = useState<Chat>({ messages: [] });
  const [typed, setTyped] = useState("");
  const ask = useAction(
    (message: string, keys) => {
      const asked = { message, conversationId: chat.conversationId, locale, timeZone };
      return keys.send(asked, (clientMessageId) => askInPlayground({ body: { ...asked, clientMessageId } }));
    },
    ({ conversationId, reply }, text) => {
      const asked: ChatMessage = {
        id: `asked-${chat.messages.length}`,
        role: "visitor",
        text,
        createdAt: new Date().toISOString(),
      };
      const replies: ChatMessage[] = reply ? [{ ...reply, role: "assistant" }] : [];
      setChat({ conversationId, messages: [...chat.messages, asked, ...replies], tracedId: reply?.id });
      setTyped((now) => (now === text ? "" : now));
    },
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (typed.trim() && !ask.isPending) ask.mutate(typed);
  }

  const last = chat.messages.at(-1);
  const restart = (
    <Button disabled={!last || ask.isPending} onClick={() => setChat({ messages: [] })}>
      {t.restart}
    </Button>
  );
  return (
    <Page title={t.title} description={t.description} actions={restart}>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-3">
          {/* Reversed, so that the scroll position rests at the newest message. */}
          <div
            role="log"
            aria-label={t.transcript}
            tabIndex={0}
            className="flex max-h-[60dvh] flex-col-reverse overflow-y-auto"
          >
            <div className="flex flex-col gap-3">
              {!last && <EmptyState icon={FlaskConical} title={t.empty} hint={t.emptyHint} />}
              {chat.messages.map((message) => (
                <MessageBubble key={message.id} message={message}>
                  {message.role === "assistant" && message.id !== chat.tracedId && (
                    <Button small variant="ghost" onClick={() => setChat({ ...chat, tracedId: message.id })}>
                      {t.showTrace}
                    </Button>
                  )}
                  {message.role === "assistant" && <FixButton reply={message} />}
                </MessageBubble>
              ))}
            </div>
          </div>
          <div className="flex flex-wrap gap-2 empty:hidden">
            {last?.role === "assistant" &&
              last.choices?.map(({ label, message }) => (
                <Button
                  key={message}
                  small
                  className="max-w-full"
                  disabled={ask.isPending}
                  onClick={() => ask.mutate(message)}
                >
                  <span className="truncate">{label}</span>
                </Button>
              ))}
          </div>
          <ErrorNotice error={ask.error} />
          <form onSubmit={submit} className="flex gap-2">
            <Input
              aria-label={t.question}
              placeholder={t.question}
              maxLength={LIMITS.chatCharacters}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit" variant="primary" busy={ask.isPending}>
              {t.send}
            </Button>
          </form>
        </div>
        <Card title={t.trace}>
          {chat.tracedId ? <TraceView messageId={chat.tracedId} /> : <p className="text-muted">{t.noTrace}</p>}
        </Card>
      </div>
    </Page>
  );
}
