import "server-only";
import { type Incoming, send } from "@/lib/http/send";
import { describeError, excerpt } from "./describe-error";
import { type Failure, SEND_TIMEOUT_MS } from "./service";

const MAX_ANSWER_CHARACTERS = 16_000;
const MAX_WAIT_SECONDS = 3_600;

type Options = {
  headers?: Record<string, string>;
  /** For services that report errors inside a 200. */
  failureIn?: (body: string) => Failure | null;
};

/** Follows no redirect: it would carry the visitor's words to an address that nobody chose. */
export async function postJson(url: URL, body: string, { headers, failureIn }: Options = {}): Promise<Failure | null> {
  const signal = AbortSignal.timeout(SEND_TIMEOUT_MS);
  try {
    const allHeaders = { "content-type": "application/json; charset=utf-8", "user-agent": "Frontdesk", ...headers };
    const response = await send(url, { headers: allHeaders, body, signal });
    const answer = await readStart(response);
    return response.status < 300 ? (failureIn?.(answer) ?? null) : refusal(response, answer);
  } catch (error) {
    return { cause: describeError(signal.aborted ? signal.reason : error, url) };
  }
}

export async function readStart({ body }: Incoming): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of body as AsyncIterable<Buffer>) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_ANSWER_CHARACTERS) break;
  }
  return text;
}

function refusal({ status, headers }: Incoming, answer: string): Failure {
  if (status >= 300 && status < 400) {
    return {
      cause: {
        en: `The address redirects (${status}). Enter the address that it leads to.`,
        zh: `该地址发生了跳转（${status}），请填写跳转后的地址。`,
      },
    };
  }
  const said = headers["content-type"]?.includes("html") ? "" : excerpt(answer);
  return {
    cause: {
      en: `The receiver answered ${status}${said ? `: ${said}` : "."}`,
      zh: `接收方返回 ${status}${said ? `：${said}` : "。"}`,
    },
    retryAfterSeconds: waitAskedFor(headers["retry-after"]),
    final: status === 410,
  };
}

/** Retry-After holds seconds or a date. */
function waitAskedFor(header = ""): number | undefined {
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(seconds, MAX_WAIT_SECONDS) : undefined;
}
