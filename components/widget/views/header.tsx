/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Chat } from "../chat/chat";
import { fetchLogo } from "../chat/fetch-files";
import { startNewConversation } from "../chat/leave-conversation";
import { awaitsPerson, shownMessages } from "../chat/shown-messages";
import { Icon } from "./icon";
import type { Leaving } from "./leaving-prompt";
import { Picture } from "./picture";
import { focusComposer } from "./use-panel-focus";

type Props = { chat: Chat; name: string; logo?: string; onLeave: (leaving: Leaving) => void };

export function Header({ chat, name, logo, onLeave }: Props): ComponentChildren {
  const { host, state, t } = chat;
  const messages = shownMessages(state);
  const icon = <Icon name={state.withStaff ? "person" : "assistant"} />;

  function startNew(event: Event): void {
    if (awaitsPerson(messages)) return onLeave("conversation");
    focusComposer(event.target as Element);
    startNewConversation(chat);
  }

  return (
    <div class="head">
      <span class="avatar">
        {logo ? (
          <Picture key={logo} load={() => fetchLogo(chat, logo)} isWanted={state.open}>
            {icon}
          </Picture>
        ) : (
          icon
        )}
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
