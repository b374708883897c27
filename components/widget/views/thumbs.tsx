/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Feedback } from "@/lib/contracts/chat";
import type { Chat } from "../chat/chat";
import { describeFailure } from "../chat/request";
import { sendFeedback } from "../chat/submit-forms";
import { Icon } from "./icon";

export function Thumbs({ chat, id, given }: { chat: Chat; id: string; given?: Feedback }): ComponentChildren {
  const [chosen, setChosen] = useState(given ?? null);

  function choose(feedback: Feedback): void {
    setChosen(feedback);
    sendFeedback(chat, id, feedback).catch((error: unknown) => {
      setChosen(chosen);
      chat.set({ notice: describeFailure(chat, error) });
    });
  }

  return (["up", "down"] as const).map((thumb) => {
    const label = thumb === "up" ? chat.t.helpful : chat.t.notHelpful;
    return (
      <button
        key={thumb}
        class="round thumb"
        aria-label={label}
        title={label}
        aria-pressed={chosen === thumb}
        onClick={() => choose(chosen === thumb ? null : thumb)}
      >
        <Icon name={thumb} />
      </button>
    );
  });
}
