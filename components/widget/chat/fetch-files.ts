import type { Chat } from "./chat";
import { request } from "./request";

/** Time for the largest file on a poor mobile connection. */
export const TRANSFER_TIMEOUT_MS = 5 * 60_000;

export function fetchAttachment(chat: Chat, id: string): Promise<Response> {
  const signal = AbortSignal.timeout(TRANSFER_TIMEOUT_MS);
  return request(chat, `GET /api/conversations/${chat.state.conversationId}/attachments/${id}`, { signal });
}

export function fetchLogo({ host }: Chat, path: string): Promise<Response> {
  return fetch(host.origin + path);
}
