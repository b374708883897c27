/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Chat } from "../chat/chat";
import { sendMessage } from "../chat/send-message";
import { Icon } from "./icon";
import type { Leaving } from "./leaving-prompt";

type Props = { chat: Chat; hasWechat: boolean; onLeave: (leaving: Leaving) => void };

export function Shortcuts({ chat, hasWechat, onLeave }: Props): ComponentChildren {
  const { host, state, t } = chat;

  function askForPerson(): void {
    const isOnItsWay = chat.state.unsent.some(({ text, failure }) => text === t.personRequest && !failure);
    if (!isOnItsWay) sendMessage(chat, t.personRequest);
  }

  return (
    <div class="shortcuts">
      <button class="link" onClick={askForPerson}>
        <Icon name="person" />
        {t.talkToPerson}
      </button>
      {hasWechat && (
        <button
          class="link"
          aria-expanded={Boolean(state.showsWechat)}
          onClick={() => chat.set({ showsWechat: !state.showsWechat })}
        >
          <Icon name="code" />
          {t.wechat}
        </button>
      )}
      {(host.memory.read().token || state.unsent.length > 0) && (
        <button class="link quiet" onClick={() => onLeave("browser")}>
          {t.forget}
        </button>
      )}
    </div>
  );
}
