/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pastedFiles, pickedFiles } from "@/lib/client/files-in";
import { isComposing } from "@/lib/client/is-composing";
import { FILE_TYPES } from "@/lib/contracts/file-limits";
import { LIMITS } from "@/lib/contracts/limits";
import type { Chat } from "../chat/chat";
import { chooseFiles, isSendable, sendWithFiles } from "../chat/send-files";
import { ChosenFiles } from "./chosen-files";
import { Icon } from "./icon";

export function Composer({ chat }: { chat: Chat }): ComponentChildren {
  const { t, state } = chat;
  const fieldRef = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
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
    void sendWithFiles(chat, typed);
    if (fieldRef.current) fieldRef.current.value = "";
    setText("");
    fieldRef.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !isComposing(event)) submit(event);
  }

  function onPaste(event: ClipboardEvent): void {
    const files = pastedFiles(event.clipboardData);
    if (files.length === 0) return;
    event.preventDefault();
    chooseFiles(chat, files);
  }

  return (
    <>
      <ChosenFiles chat={chat} />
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
          onPaste={onPaste}
        />
        <button
          type="button"
          class="round"
          aria-label={t.attach}
          title={t.attach}
          onClick={() => picker.current?.click()}
        >
          <Icon name="clip" />
        </button>
        <button
          class="round"
          aria-label={t.send}
          aria-disabled={!(text.trim() || state.files.some(isSendable)) || isTooLong}
        >
          <Icon name="send" />
        </button>
      </form>
      <input
        ref={picker}
        type="file"
        accept={FILE_TYPES.join()}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          chooseFiles(chat, pickedFiles(currentTarget));
          fieldRef.current?.focus();
        }}
      />
    </>
  );
}

function exceedsLimit(text: string): boolean {
  return [...text.trim()].length > LIMITS.chatCharacters;
}
