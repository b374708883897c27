import type { ErrorBody, ErrorCode } from "@/lib/contracts/error-codes";
import type { Chat } from "./chat";
import { forgetVisitor } from "./leave-conversation";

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

type Options = {
  method?: string;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  anonymous?: boolean;
};

export async function requestJson<Result>(chat: Chat, path: string, options?: Options): Promise<Result> {
  return (await request(chat, path, options)).json();
}

/** With a body the method defaults to POST. */
export async function request(chat: Chat, path: string, options: Options = {}): Promise<Response> {
  const { body, method = body ? "POST" : "GET", signal = AbortSignal.timeout(TIMEOUT_MS) } = options;
  const token = options.anonymous ? undefined : await visitorToken(chat);
  const response = await fetch(chat.host.origin + path, {
    method,
    signal,
    body: body ? JSON.stringify(body) : undefined,
    headers: {
      "accept-language": chat.locale,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body ? { "content-type": "application/json" } : {}),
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
    (chat.tokenRequest ??= requestJson<{ token: string }>(chat, "/api/visitors", { body: {}, anonymous: true })
      .then(({ token }) => {
        memory.write({ token });
        return token;
      })
      .finally(() => (chat.tokenRequest = undefined)))
  );
}
