/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Chat } from "../chat/chat";
import { forgetBrowser, startNewConversation } from "../chat/leave-conversation";
import { focusComposer } from "./use-panel-focus";

export type Leaving = "conversation" | "browser";

type Props = { chat: Chat; leaving: Leaving; onDone: () => void };

/** Asked first, because the visitor has no way back to a conversation that they have left. */
export function LeavingPrompt({ chat, leaving, onDone }: Props): ComponentChildren {
  const { t } = chat;
  const cancel = useRef<HTMLButtonElement>(null);
  const [question, label, leave] =
    leaving === "browser"
      ? [t.confirmForget, t.forgetNow, forgetBrowser]
      : [t.confirmNew, t.startNew, startNewConversation];
  useLayoutEffect(() => cancel.current?.focus(), [leaving]);

  function finish(isConfirmed: boolean): void {
    focusComposer(cancel.current);
    if (isConfirmed) leave(chat);
    onDone();
  }

  return (
    <div class="prompt" role="group" aria-labelledby="prompt">
      <p id="prompt">{question}</p>
      <div class="actions">
        <button class="primary" onClick={() => finish(true)}>
          {label}
        </button>
        <button ref={cancel} class="secondary" onClick={() => finish(false)}>
          {t.cancel}
        </button>
      </div>
    </div>
  );
}
