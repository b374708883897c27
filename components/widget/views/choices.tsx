/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Choice } from "@/lib/contracts/chat";
import type { Chat } from "../chat/chat";
import { sendMessage } from "../chat/send-message";
import { focusComposer } from "./use-panel-focus";

type Props = { chat: Chat; choices?: Choice[]; label?: string; children?: ComponentChildren };

export function Choices({ chat, choices = [], label, children }: Props): ComponentChildren {
  function choose(event: Event, { message }: Choice): void {
    focusComposer(event.target as Element);
    sendMessage(chat, message);
  }

  if (choices.length === 0 && !children) return null;
  return (
    <div class="choices" role="group" aria-label={label}>
      {choices.map((choice, index) => (
        <button key={index} onClick={(event) => choose(event, choice)}>
          {choice.label}
        </button>
      ))}
      {children}
    </div>
  );
}
