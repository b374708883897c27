/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Chat } from "../chat/chat";
import { sendMessage, stopReply } from "../chat/send-message";
import { isReplyDue } from "../chat/shown-messages";
import { focusComposer } from "./use-panel-focus";

/** What is going on, below the last message. */
export function Activity({ chat, question }: { chat: Chat; question: string }): ComponentChildren {
  const { state, t } = chat;
  const isDue = isReplyDue(state);
  const isStopped = state.stopped !== undefined;

  function act(event: Event): void {
    focusComposer(event.target as Element);
    if (isStopped) sendMessage(chat, question);
    else void stopReply(chat, question);
  }

  return (
    <div class="activity">
      {(isDue || state.status === "loading") && (
        <span class="dots">
          <i />
          <i />
          <i />
        </span>
      )}
      <p role="status">{isDue ? describeWork(chat) : describeRest(chat)}</p>
      {(isStopped || (isDue && !state.withStaff)) && (
        <button class="link" onClick={act}>
          {isStopped ? t.askAgain : t.stop}
        </button>
      )}
    </div>
  );
}

function describeWork({ state: { progress, working, withStaff }, t }: Chat): string {
  if (withStaff) return t.sending;
  if (!progress) return working ? t.steps.writing : t.sending;
  return progress.step === "reading" && progress.title ? t.readingTitle(progress.title) : t.steps[progress.step];
}

function describeRest({ state, t }: Chat): string | undefined {
  if (state.stopped !== undefined) return t.stopped;
  return state.status === "loading" ? t.loading : state.notice;
}
