import type { ErrorBody, ErrorCode } from "@/lib/contracts/error-codes";
import type { ResultOf, Sent } from "@/lib/contracts/routes/route-types";
import type { Chat } from "./chat";
import { forgetVisitor } from "./leave-conversation";
import type { RouteAt, Target } from "./route-target";

const TIMEOUT_MS = 20_000;

/** The server's own word, in the widget's language. Any other error means that it was not reached. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly fields: Record<string, string>;

  constructor({ error }: ErrorBody) {
    super(error.message);
    this.code = error.code;
    this.fields = error.fields ?? {};
  }
}

type Options<Given extends Target> = {
  body?: Sent<RouteAt<Given>, "body">;
  form?: FormData;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  anonymous?: boolean;
  keepalive?: boolean;
};

export async function requestJson<Given extends Target>(
  chat: Chat,
  target: Given,
  options?: Options<Given>,
): Promise<ResultOf<RouteAt<Given>>> {
  return (await request(chat, target, options)).json();
}

export async function request<Given extends Target>(
  chat: Chat,
  target: Given,
  options: Options<Given> = {},
): Promise<Response> {
  const [method, path] = target.split(" ");
  const { body, keepalive, signal = AbortSignal.timeout(TIMEOUT_MS) } = options;
  const token = options.anonymous ? undefined : await visitorToken(chat);
  const response = await fetch(chat.host.origin + path, {
    method,
    signal,
    keepalive,
    body: options.form ?? JSON.stringify(body),
    headers: {
      "accept-language": chat.locale,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { "content-type": "application/json" }),
      ...options.headers,
    },
  });
  if (response.ok) return response;
  const refusal = new Refusal(await response.json());
  if (refusal.code === "unauthorized" && chat.host.memory.read().token === token) forgetVisitor(chat);
  throw refusal;
}

export function isRefusal(error: unknown, ...codes: ErrorCode[]): error is Refusal {
  return error instanceof Refusal && (codes.length === 0 || codes.includes(error.code));
}

export function describeFailure({ t }: Chat, error: unknown): string {
  return isRefusal(error) ? [error.message, ...Object.values(error.fields)].join(" ") : t.unreachable;
}

function visitorToken(chat: Chat): string | Promise<string> {
  const { memory } = chat.host;
  return (
    memory.read().token ??
    (chat.tokenRequest ??= requestJson(chat, "POST /api/visitors", { body: {}, anonymous: true })
      .then(({ token }) => {
        memory.write({ token });
        return token;
      })
      .finally(() => (chat.tokenRequest = undefined)))
  );
}
