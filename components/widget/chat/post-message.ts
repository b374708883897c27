import type { ChatRequest, ChatResponse, FileQuery, ProgressEvent } from "@/lib/contracts/chat";
import type { Outgoing } from "../host";
import type { Chat } from "./chat";
import { dropConversation } from "./leave-conversation";
import { readReply } from "./read-reply";
import { isRefusal, request } from "./request";

const RETRY_DELAYS_MS = [300, 1_200];
/** Several heartbeats long. */
const STREAM_SILENCE_MS = 16_000;
/** Longer than the longest turn that an owner can allow. */
const PLAIN_SILENCE_MS = 630_000;

type OnProgress = (progress: ProgressEvent) => void;

/**
 * Asking again is safe: the same clientMessageId joins the running turn or returns its stored reply.
 * It asks without a stream, which may be what the proxy in between could not carry.
 */
export async function postMessage(chat: Chat, outgoing: Outgoing, onProgress: OnProgress): Promise<ChatResponse> {
  const { signal } = chat.turns;
  let isStreamed = true;
  for (let attempt = 0; ; attempt++) {
    const { conversationId } = chat.state;
    try {
      const body = { ...whereAndWhen(chat), message: outgoing.text, clientMessageId: outgoing.clientMessageId };
      return await postOnce(chat, body, isStreamed, onProgress);
    } catch (error) {
      const delay = RETRY_DELAYS_MS[attempt];
      const isStale = isRefusal(error, "unauthorized", "not_found");
      if (signal.aborted || delay === undefined || (isRefusal(error) && !isStale)) throw error;
      if (isStale && chat.state.conversationId === conversationId) dropConversation(chat);
      isStreamed = isStale;
      if (!isStale) await new Promise((resolve) => setTimeout(resolve, delay));
      signal.throwIfAborted();
    }
  }
}

async function postOnce(
  chat: Chat,
  body: ChatRequest,
  isStreamed: boolean,
  onProgress: OnProgress,
): Promise<ChatResponse> {
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  function onBytes(): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(abort, isStreamed ? STREAM_SILENCE_MS : PLAIN_SILENCE_MS);
  }
  chat.turns.signal.addEventListener("abort", abort, { signal: attempt.signal });
  onBytes();
  try {
    const headers = { accept: isStreamed ? "text/event-stream" : "application/json" };
    const response = await request(chat, "POST /api/chat", { body, headers, signal: attempt.signal });
    return await readReply(response, { onProgress, onBytes });
  } finally {
    clearTimeout(watchdog);
  }
}

export function whereAndWhen({ state, locale }: Chat): FileQuery {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return {
    conversationId: state.conversationId,
    locale,
    // What a browser reports when its system's zone has no name.
    timeZone: timeZone === "Etc/Unknown" ? undefined : timeZone,
    pageUrl: location.href.slice(0, 4_000),
  };
}
