import "server-only";
import { STATUS_CODES } from "node:http";
import { send } from "@/lib/http/send";

/**
 * The providers' `fetch`. It reads the whole answer, as nothing is shown before it is checked. A redirect is never
 * followed, since the key would go with it.
 */
export const fetchWhole: typeof fetch = async (address, { headers, body, signal } = {}) => {
  const sent = { headers, body, signal, mayBePrivate: true } as Parameters<typeof send>[1];
  const answer = await send(String(address), sent).catch((cause: unknown) => {
    throw new TypeError("fetch failed", { cause });
  });
  const text = await answer.body.text().catch(() => {
    throw new Error("The answer broke off.");
  });
  const failure = failureIn(text);
  const code = `${failure?.error.code}`;
  const status = answer.status === 200 && /^[45]\d\d$/.test(code) ? Number(code) : answer.status;
  return new Response((failure ? JSON.stringify(failure) : text) || null, {
    status,
    statusText: STATUS_CODES[status],
    headers: answer.headers,
  });
};

/** Gemini wraps an error in a list. OpenRouter sends one with a 200, alone or beside half a reply. */
function failureIn(text: string): { error: { code?: unknown } } | undefined {
  try {
    const [json] = [JSON.parse(text)].flat();
    return [json, json.choices?.[0]].find((part) => part?.error);
  } catch {
    return undefined;
  }
}
