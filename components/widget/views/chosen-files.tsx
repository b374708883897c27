/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { formatSize } from "@/lib/contracts/file-limits";
import type { Chat } from "../chat/chat";
import { removeFile, sendWithFiles } from "../chat/send-files";
import { Icon } from "./icon";
import { focusComposer } from "./use-panel-focus";

export function ChosenFiles({ chat }: { chat: Chat }): ComponentChildren {
  const { state, t } = chat;

  function remove(event: Event, id: string): void {
    focusComposer(event.target as Element);
    removeFile(chat, id);
  }

  function retry(event: Event): void {
    focusComposer(event.target as Element);
    void sendWithFiles(chat, "");
  }

  return (
    <div class="chosen" aria-live="polite">
      {state.files.map(({ id, file, isSending, failure, isRefused }) => (
        <div key={id}>
          <div class="file">
            <Icon name="clip" />
            <span>{file.name}</span>
            <small>{isSending ? t.sending : formatSize(file.size)}</small>
            {!isSending && (
              <button class="round" aria-label={t.removeFile(file.name)} onClick={(event) => remove(event, id)}>
                <Icon name="close" />
              </button>
            )}
          </div>
          {failure && (
            <p class="error">
              {t.notSent} {failure}{" "}
              {!isRefused && (
                <button class="link" onClick={retry}>
                  {t.retry}
                </button>
              )}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
