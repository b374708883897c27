import { APICallError } from "ai";
import type { Fault, ProviderFault } from "@/lib/contracts/model";
import { storable } from "@/lib/db/storable";

type Diagnosis = Fault & {
  /** What might work instead. */
  remedy?: "plainer-dialect" | "stream" | { waitMs: number };
};

const OVERFLOW = /context[ _](?:length|size|window)|prompt is too long|range of input length|too many tokens/i;
const NO_CREDIT = /insufficient[ _](?:quota|balance)|credit balance|arrearage|spend[ _]limit/i;
const FORMAT = /tool|function|jinja|response_format|schema|grammar|json mode/i;
const CUT_OFF_CODES = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];
const RETRY_MS = 400;

/** Providers agree on little: llama.cpp has refused tools with a 500, and OpenAI reports an empty account with a 429. */
export function diagnose(error: unknown, apiKey: string | undefined): Diagnosis {
  if (!APICallError.isInstance(error))
    return { cause: error instanceof TypeError ? "unreachable" : "unreadable", detail: "" };
  const { statusCode: status, responseBody: body = "", responseHeaders: headers = {} } = error;
  const words = [status && `HTTP ${status}`, error.message].filter(Boolean).join(": ");
  const detail = status && status < 300 ? "" : storable(withoutKey(words, apiKey).slice(0, 300));
  const as = (cause: ProviderFault, remedy?: Diagnosis["remedy"]): Diagnosis => ({ cause, detail, remedy });
  if (!status) return as("unreachable", wasCutOff(error) ? { waitMs: 0 } : undefined);
  if (status < 400) return as("unreadable", headers["content-type"]?.includes("event-stream") ? "stream" : undefined);
  if (status === 402 || NO_CREDIT.test(body)) return as("no-credit");
  if (status === 401 || status === 403) return as("key-refused");
  if (status === 429) return as("rate-limited", { waitMs: retryAfterMs(headers) ?? 1_000 });
  if (status === 413 || OVERFLOW.test(body)) return as("context-overflow");
  if (
    status < 500 &&
    /\b(?:non-streaming|only supports? stream|stream(?:ing)? (?:mode|must|is required))/i.test(body)
  ) {
    return as("request-refused", "stream");
  }
  if (status === 400 || status === 422 || FORMAT.test(error.message)) return as("request-refused", "plainer-dialect");
  if (status === 404 || status === 405) return as("not-found");
  return as("server-error", { waitMs: retryAfterMs(headers) ?? RETRY_MS });
}

/** A server may close an idle connection just as the next call is sent on it. A new one then works. */
function wasCutOff({ cause }: Error): boolean {
  return cause instanceof Error && "code" in cause && CUT_OFF_CODES.includes(String(cause.code));
}

/** In seconds, or a date. */
function retryAfterMs({ "retry-after": after }: Record<string, string>): number | undefined {
  if (!after) return undefined;
  const wait = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1_000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** Some providers quote the key back, whole or in part. */
function withoutKey(text: string, apiKey: string | undefined): string {
  const hidden = apiKey ? text.replaceAll(apiKey, "[key]") : text;
  return hidden.replace(/\bsk-[\w*.-]+|\S*\*{3,}\S*/g, "[key]");
}
