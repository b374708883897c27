/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Chat } from "../chat/chat";
import { startNewConversation } from "../chat/leave-conversation";
import { awaitsPerson, shownMessages } from "../chat/shown-messages";
import { Icon } from "./icon";
import type { Leaving } from "./leaving-prompt";
import { focusComposer } from "./use-panel-focus";

type Props = { chat: Chat; name: string; onLeave: (leaving: Leaving) => void };

export function Header({ chat, name, onLeave }: Props): ComponentChildren {
  const { host, state, t } = chat;
  const messages = shownMessages(state);

  function startNew(event: Event): void {
    if (awaitsPerson(messages)) return onLeave("conversation");
    focusComposer(event.target as Element);
    startNewConversation(chat);
  }

  return (
    <div class="head">
      <span class="avatar">
        <Icon name={state.withStaff ? "person" : "assistant"} />
      </span>
      <div class="title">
        <h2>{name}</h2>
        <p aria-live="polite">{state.withStaff ? t.withStaff : t.subtitle}</p>
      </div>
      {messages.length > 0 && (
        <button class="round" aria-label={t.newConversation} title={t.newConversation} onClick={startNew}>
          <Icon name="compose" />
        </button>
      )}
      {host.layout !== "page" && (
        <button class="round" aria-label={t.close} title={t.close} onClick={host.close}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
