/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { ChatMessage } from "@/lib/contracts/chat";
import { languageTag } from "@/lib/contracts/locale";
import type { Chat } from "../chat/chat";
import { deliver, discard } from "../chat/send-message";
import { keyOf } from "../chat/shown-messages";
import { LinkedText } from "../text/links";
import { Attachments } from "./attachments";
import { Icon } from "./icon";
import { focusComposer } from "./use-panel-focus";

type Props<Role> = { chat: Chat; message: Extract<ChatMessage, { role: Role }> };

export function VisitorMessage({ chat, message }: Props<"visitor">): ComponentChildren {
  const { state, t } = chat;
  const failed = state.unsent.find(({ clientMessageId, failure }) => failure && clientMessageId === keyOf(message));
  const isStored = state.stored.includes(message);

  function settle(event: Event, act: typeof discard): void {
    focusComposer(event.target as Element);
    if (failed) act(chat, failed);
  }

  return (
    <div class="message visitor" data-role="visitor">
      <span class="unseen">{t.you}: </span>
      {!message.wordless && (
        <p class="bubble typed" dir="auto">
          {message.text}
        </p>
      )}
      <Attachments chat={chat} files={message.attachments} />
      {failed && (
        <div class="failure">
          <p class="error" role="alert">
            {isStored ? t.noReply : t.notSent} {failed.failure}
          </p>
          <button class="link" onClick={(event) => settle(event, deliver)}>
            {t.retry}
          </button>
          {!isStored && (
            <button class="link quiet" onClick={(event) => settle(event, discard)}>
              {t.discard}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function StaffMessage({ chat, message }: Props<"staff">): ComponentChildren {
  const { t, locale } = chat;
  const at = new Date(message.createdAt);
  const day = at.toDateString() === new Date().toDateString() ? {} : ({ month: "short", day: "numeric" } as const);
  return (
    <div class="message staff" data-role="staff">
      <p class="byline">
        <span class="avatar">
          <Icon name="person" />
        </span>
        <strong>{message.authorName}</strong> <span>{t.staff}</span>{" "}
        <time dateTime={message.createdAt}>
          {at.toLocaleString(languageTag(locale), { ...day, hour: "2-digit", minute: "2-digit" })}
        </time>
      </p>
      {!message.wordless && (
        <p class="bubble typed" dir="auto">
          <LinkedText text={message.text} />
        </p>
      )}
      <Attachments chat={chat} files={message.attachments} />
    </div>
  );
}
