import "server-only";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { outboundAgent } from "@/lib/http/outbound-agent";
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
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const allHeaders = { "content-type": "application/json; charset=utf-8", "user-agent": "Frontdesk", ...headers };
      (url.protocol === "https:" ? https : http)
        .request(url, { method: "POST", agent: outboundAgent(url), headers: allHeaders, signal }, resolve)
        .on("error", reject)
        .end(body);
    });
    const answer = await readStart(response);
    const { statusCode = 0 } = response;
    return statusCode >= 200 && statusCode < 300 ? (failureIn?.(answer) ?? null) : refusal(response, answer);
  } catch (error) {
    return { cause: describeError(signal.aborted ? signal.reason : error, url) };
  }
}

async function readStart(response: IncomingMessage): Promise<string> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) {
    text += chunk;
    if (text.length > MAX_ANSWER_CHARACTERS) break;
  }
  return text;
}

function refusal({ statusCode = 0, headers }: IncomingMessage, answer: string): Failure {
  if (statusCode >= 300 && statusCode < 400) {
    return {
      cause: {
        en: `The address redirects (${statusCode}). Enter the address that it leads to.`,
        zh: `该地址发生了跳转（${statusCode}），请填写跳转后的地址。`,
      },
    };
  }
  const said = headers["content-type"]?.includes("html") ? "" : excerpt(answer);
  return {
    cause: {
      en: `The receiver answered ${statusCode}${said ? `: ${said}` : "."}`,
      zh: `接收方返回 ${statusCode}${said ? `：${said}` : "。"}`,
    },
    retryAfterSeconds: waitAskedFor(headers["retry-after"]),
    final: statusCode === 410,
  };
}

/** Retry-After holds seconds or a date. */
function waitAskedFor(header = ""): number | undefined {
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(seconds, MAX_WAIT_SECONDS) : undefined;
}
