/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { Attachment } from "@/lib/contracts/attachments";
import { formatSize, PICTURE_TYPES } from "@/lib/contracts/file-limits";
import type { Chat } from "../chat/chat";
import { fetchAttachment, TRANSFER_TIMEOUT_MS } from "../chat/fetch-files";
import { describeFailure } from "../chat/request";
import { Icon } from "./icon";
import { Picture } from "./picture";

export function Attachments({ chat, files = [] }: { chat: Chat; files?: Attachment[] }): ComponentChildren {
  return files.map((file) => <AttachedFile key={file.id} chat={chat} file={file} />);
}

function AttachedFile({ chat, file: { id, name, type, size } }: { chat: Chat; file: Attachment }): ComponentChildren {
  const { state, t } = chat;
  const load = (): Promise<Response> => fetchAttachment(chat, id);

  async function download(): Promise<void> {
    const href = URL.createObjectURL(await (await load()).blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), TRANSFER_TIMEOUT_MS);
  }

  const label = (
    <>
      <Icon name="page" />
      <span>{name}</span>
      <small>{formatSize(size)}</small>
    </>
  );
  return (
    <button
      class="file"
      aria-label={t.download(name)}
      title={t.download(name)}
      onClick={() => download().catch((error: unknown) => chat.set({ notice: describeFailure(chat, error) }))}
    >
      {PICTURE_TYPES.includes(type) ? (
        <Picture load={load} isWanted={state.open}>
          {label}
        </Picture>
      ) : (
        label
      )}
    </button>
  );
}
