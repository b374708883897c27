/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Chat } from "../chat/chat";
import { sendMessage } from "../chat/send-message";
import { Icon } from "./icon";
import type { Leaving } from "./leaving-prompt";

export function Shortcuts({ chat, onLeave }: { chat: Chat; onLeave: (leaving: Leaving) => void }): ComponentChildren {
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
      {(host.memory.read().token || state.unsent.length > 0) && (
        <button class="link quiet" onClick={() => onLeave("browser")}>
          {t.forget}
        </button>
      )}
    </div>
  );
}
