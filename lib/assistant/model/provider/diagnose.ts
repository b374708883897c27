import { APICallError } from "ai";
import type { Fault, ProviderFault } from "@/lib/contracts/model";
import { storable } from "@/lib/db/storable";

/** What might work instead. */
type Remedy = "reword" | "stream" | "wait";
type Diagnosis = Fault & { remedy?: Remedy; waitMs?: number };

/**
 * The first to match "STATUS HOST BODY" decides. Providers agree on little: an empty account is a 429 at OpenAI, whose
 * words DashScope uses for a rate limit, and a bad key is a 400 at Gemini.
 */
const RULES: [RegExp, ProviderFault, Remedy?][] = [
  [/^40[03].*(flagged|moderation|content.(filter|policy|management)|data_?inspection)/i, "moderated"],
  [/^402|free allocated quota|FreeTierOnly|key limit exceeded/i, "no-credit"],
  [/^429.*(aliyun|alibabacloud|allocated quota)/i, "rate-limited", "wait"],
  [/insufficient[ _](quota|balance)|credit balance|arrearage|spend[ _]limit/i, "no-credit"],
  [/^40[13]|^400.*(valid API key|API.key.(not valid|invalid|expired))/i, "key-refused"],
  [/^429/, "rate-limited", "wait"],
  [
    /^413|context[ _](length|size|window)|prompt is too long|range of input length|too many tokens/i,
    "context-overflow",
  ],
  [/^4.*\b(non-streaming|only supports? stream|stream(ing)? (mode|must|is required))/i, "request-refused", "stream"],
  [/^(400|422)/, "request-refused", "reword"],
];
/** llama.cpp has refused tools with a 500, and OpenRouter does with a 404. */
const FORMAT = /tool|function|jinja|response_format|schema|grammar|json mode/i;
const CUT_OFF_CODES = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];

export function diagnose(error: unknown, apiKey: string | undefined): Diagnosis {
  if (!APICallError.isInstance(error))
    return { cause: error instanceof TypeError ? "unreachable" : "unreadable", detail: "" };
  const { statusCode: status, responseBody: body = "", responseHeaders: headers = {} } = error;
  const words = [status && `HTTP ${status}`, error.message].filter(Boolean).join(": ");
  const detail = status && status < 300 ? "" : storable(withoutKey(words, apiKey).slice(0, 300));
  const waitMs = retryAfterMs(headers) ?? (status === 429 ? 1_000 : status ? 400 : 0);
  const as = (cause: ProviderFault, remedy?: Remedy): Diagnosis => ({ cause, detail, remedy, waitMs });
  if (!status) return as("unreachable", wasCutOff(error) ? "wait" : undefined);
  if (status < 400) return as("unreadable", headers["content-type"]?.includes("event-stream") ? "stream" : undefined);
  const said = `${status} ${new URL(error.url).host} ${body.slice(0, 4_000).replace(/\s+/g, " ")}`;
  const rule = RULES.find(([pattern]) => pattern.test(said));
  if (rule) return as(rule[1], rule[2]);
  if (FORMAT.test(error.message)) return as("request-refused", "reword");
  return status === 404 || status === 405 ? as("not-found") : as("server-error", "wait");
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
