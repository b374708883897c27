import "server-only";
import { STATUS_CODES } from "node:http";
import { Agent, request } from "undici";

const dispatcher = new Agent();

/**
 * The providers' `fetch`, at half the cost of the one that Next.js wraps. It reads the whole answer, as nothing is shown
 * before it is checked. A redirect is never followed, since the key would go with it.
 */
export const fetchWhole: typeof fetch = async (address, { headers, body, signal } = {}) => {
  const sent = { method: "POST", headers, body, signal, dispatcher } as Parameters<typeof request>[1];
  const answer = await request(String(address), sent).catch((cause: unknown) => {
    throw new TypeError("fetch failed", { cause });
  });
  const bytes = await answer.body.arrayBuffer().catch(() => {
    throw new Error("The answer broke off.");
  });
  return new Response(bytes.byteLength > 0 ? bytes : null, {
    status: answer.statusCode,
    statusText: STATUS_CODES[answer.statusCode],
    headers: answer.headers as Record<string, string>,
  });
};
