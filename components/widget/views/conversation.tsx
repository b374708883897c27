/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { WidgetConfig } from "@/lib/contracts/widget";
import type { Chat } from "../chat/chat";
import { isReplyDue, keyOf, shownMessages } from "../chat/shown-messages";
import { reloadChat } from "../chat/start-chat";
import { Activity } from "./activity";
import { AssistantMessage } from "./assistant-message";
import { Choices } from "./choices";
import { StaffMessage, VisitorMessage } from "./person-message";
import { useFollowEnd } from "./use-follow-end";
import { Welcome } from "./welcome";

export function Conversation({ chat, config }: { chat: Chat; config?: WidgetConfig }): ComponentChildren {
  const { state, t } = chat;
  const messages = shownMessages(state);
  const last = messages.at(-1);
  const question = messages.findLast(({ role }) => role === "visitor");
  const failures = state.unsent.filter(({ failure }) => failure).length;
  const ending = [last && keyOf(last), isReplyDue(state), failures, state.status, state.notice].join();
  const scroller = useFollowEnd(ending, question && keyOf(question));
  const starters = config?.starters.map((starter) => ({ label: starter, message: starter }));

  return (
    <div ref={scroller} class="scroller" tabIndex={0}>
      {config && <Welcome chat={chat} config={config} />}
      {/* Made anew with its history in it, or a screen reader would read all of that out. */}
      <div key={state.status} role="log" aria-live="polite" aria-label={t.conversation}>
        {messages.map((message) => {
          const key = keyOf(message);
          if (message.role === "visitor") return <VisitorMessage key={key} chat={chat} message={message} />;
          if (message.role === "staff") return <StaffMessage key={key} chat={chat} message={message} />;
          return <AssistantMessage key={key} chat={chat} message={message} messages={messages} />;
        })}
      </div>
      {!last && state.status === "ready" && <Choices chat={chat} choices={starters} label={t.starters} />}
      <Activity chat={chat} question={question?.text ?? ""} />
      {(state.status === "refused" || state.status === "unreachable") && (
        <div class="fault" role="alert">
          <p>{state.status === "refused" ? t.refused(location.origin) : t.unreachable}</p>
          <button class="secondary" onClick={() => reloadChat(chat)}>
            {t.tryAgain}
          </button>
        </div>
      )}
    </div>
  );
}
