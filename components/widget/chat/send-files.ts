import type { ChatMessage, FileResponse } from "@/lib/contracts/chat";
import { FILE_LIMITS, formatSize } from "@/lib/contracts/file-limits";
import { type Chat, type ChosenFile, newId } from "./chat";
import { TRANSFER_TIMEOUT_MS } from "./fetch-files";
import { dropConversation } from "./leave-conversation";
import { noteArrivals } from "./note-arrivals";
import { whereAndWhen } from "./post-message";
import { describeFailure, isRefusal, requestJson } from "./request";
import { awaitOpening, enterConversation, sendTyped } from "./send-message";
import { syncMessages } from "./sync-messages";

/** Nothing leaves until the visitor sends it, since a paste may be a slip. */
export function chooseFiles(chat: Chat, files: Iterable<File>): void {
  const tooLarge = { isRefused: true, failure: chat.t.fileTooLarge(formatSize(FILE_LIMITS.bytes)) };
  const chosen = [...files].map((file) => ({ id: newId(), file, ...(file.size > FILE_LIMITS.bytes && tooLarge) }));
  chat.set({ files: [...chat.state.files, ...chosen] });
}

export function removeFile(chat: Chat, id: string): void {
  chat.set({ files: chat.state.files.filter((other) => other.id !== id) });
}

export function isSendable({ isSending, isRefused }: ChosenFile): boolean {
  return !isSending && !isRefused;
}

/** The words first, so that the chat ends on the reply that asks how to reach them. */
export async function sendWithFiles(chat: Chat, typed: string): Promise<void> {
  const files = chat.state.files.filter(isSendable);
  const { signal } = chat.turns;
  for (const { id, file } of files) update(chat, { id, file, isSending: true });
  await sendTyped(chat, typed);
  for (const chosen of files) if (!signal.aborted) await sendFile(chat, chosen, signal);
}

async function sendFile(chat: Chat, { id, file }: ChosenFile, left: AbortSignal): Promise<void> {
  const opened = await awaitOpening(chat);
  try {
    const { conversationId, message, reply } = await post(chat, id, file);
    if (left.aborted) return;
    const replies: ChatMessage[] = reply ? [{ ...reply, role: "assistant" }] : [];
    enterConversation(chat, conversationId);
    noteArrivals(chat, replies);
    chat.set({ fresh: [...chat.state.fresh, message, ...replies] });
    removeFile(chat, id);
    void syncMessages(chat);
  } catch (error) {
    if (isRefusal(error, "not_found")) dropConversation(chat);
    const isRefused = isRefusal(error, "too_large", "unsupported_file", "file_total_reached");
    update(chat, { id, file, isRefused, failure: describeFailure(chat, error) });
  } finally {
    opened();
  }
}

function post(chat: Chat, clientMessageId: string, file: File): Promise<FileResponse> {
  const { conversationId = "", timeZone = "", pageUrl = "", locale = "" } = whereAndWhen(chat);
  // Escaped, a long address would not fit in a request's first line.
  const query = new URLSearchParams({
    clientMessageId,
    conversationId,
    timeZone,
    locale,
    pageUrl: pageUrl.slice(0, 1_000),
  });
  const form = new FormData();
  form.set("file", file);
  return requestJson(chat, `POST /api/attachments?${query}`, {
    form,
    signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS),
  });
}

function update(chat: Chat, changed: ChosenFile): void {
  chat.set({ files: chat.state.files.map((chosen) => (chosen.id === changed.id ? changed : chosen)) });
}
