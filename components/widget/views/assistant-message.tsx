/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ChatMessage } from "@/lib/contracts/chat";
import { splitAtCards } from "@/lib/contracts/link-list";
import type { Chat } from "../chat/chat";
import { Markdown } from "../text/markdown";
import { Choices } from "./choices";
import { Citations } from "./citations";
import { DraftCard } from "./draft-card";
import { LeadForm } from "./lead-form";
import { PageCards } from "./page-cards";
import { Thumbs } from "./thumbs";

type FromAssistant = Extract<ChatMessage, { role: "assistant" }>;
type Props = { chat: Chat; message: FromAssistant; messages: ChatMessage[] };

export function AssistantMessage({ chat, message, messages }: Props): ComponentChildren {
  const { t } = chat;
  const { draft, citations, kind, links = [] } = message;
  const [before, after] = splitAtCards(message.text, links) ?? [message.text];
  const later = messages.slice(messages.indexOf(message) + 1);
  const isLast = later.length === 0;
  const [isWriting, setWriting] = useState(isLast && message.messageForm !== undefined);
  const isRepeated = later.some((other) => other.role === "assistant" && other.draft?.id === draft?.id);

  return (
    <div class="message assistant" data-role="assistant" data-kind={kind}>
      <div class="bubble">
        <span class="unseen">{t.assistant}: </span>
        <Markdown text={before} base={citations.find(({ url }) => url)?.url} />
        {after !== undefined && <PageCards chat={chat} links={links} />}
        {after && <Markdown text={after} />}
      </div>
      {citations.length > 0 && <Citations chat={chat} citations={citations} />}
      <div class="byline">
        <span aria-hidden="true">{t.assistant}</span>
        {(kind === "answer" || kind === "stop") && <Thumbs chat={chat} id={message.id} given={message.feedback} />}
      </div>
      {draft && <DraftCard chat={chat} draft={draft} isRepeated={isRepeated} />}
      {isLast && (
        <Choices chat={chat} choices={message.choices}>
          {message.offers?.includes("message") && !isWriting && (
            <button onClick={() => setWriting(true)}>{t.leaveMessage}</button>
          )}
          {message.offers?.includes("message") && chat.state.config?.wechatQr && (
            <button onClick={() => chat.set({ showsWechat: true })}>{t.wechatOffer}</button>
          )}
        </Choices>
      )}
      {isWriting && (
        <LeadForm chat={chat} messages={messages} question={message.messageForm} onDone={() => setWriting(false)} />
      )}
    </div>
  );
}
