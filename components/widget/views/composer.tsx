/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isComposing } from "@/lib/client/is-composing";
import { LIMITS } from "@/lib/contracts/limits";
import type { Chat } from "../chat/chat";
import { sendMessage } from "../chat/send-message";
import { Icon } from "./icon";

export function Composer({ chat }: { chat: Chat }): ComponentChildren {
  const { t, state } = chat;
  const fieldRef = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const isTooLong = exceedsLimit(text);

  useLayoutEffect(() => {
    const style = fieldRef.current?.style;
    style?.removeProperty("height");
    if (text) style?.setProperty("height", `${fieldRef.current?.scrollHeight}px`);
  }, [text]);

  function submit(event: Event): void {
    event.preventDefault();
    const typed = fieldRef.current?.value ?? "";
    if (exceedsLimit(typed)) return;
    sendMessage(chat, typed);
    if (fieldRef.current) fieldRef.current.value = "";
    setText("");
    fieldRef.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !isComposing(event)) submit(event);
  }

  return (
    <>
      {isTooLong && (
        <p id="too-long" class="error" role="alert">
          {t.tooLong(LIMITS.chatCharacters.toLocaleString("en"))}
        </p>
      )}
      <form class="composer" onSubmit={submit}>
        <textarea
          ref={fieldRef}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={t.messageLabel}
          aria-invalid={isTooLong}
          aria-describedby={isTooLong ? "too-long" : undefined}
          placeholder={state.withStaff ? t.placeholderWithStaff : t.placeholder}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button class="round" aria-label={t.send} aria-disabled={!text.trim() || isTooLong}>
          <Icon name="send" />
        </button>
      </form>
    </>
  );
}

function exceedsLimit(text: string): boolean {
  return [...text.trim()].length > LIMITS.chatCharacters;
}
