import type { ErrorBody } from "@/lib/contracts/error-codes";
import { localeOf } from "@/lib/contracts/locale";
import { commonMessages } from "@/lib/i18n/common";
import { RequestError } from "./request-error";

type Options = { method?: string; body?: unknown; headers?: HeadersInit; signal?: AbortSignal };

/** Calls this app from its own pages. Views go through `resources`, where the route gives the types. */
export async function fetchJson(address: string, { method, body, ...options }: Options = {}): Promise<unknown> {
  const language = document.documentElement.lang;
  const unreachable = new RequestError("unreachable", commonMessages[localeOf(language)].unreachable);
  const isJson = body !== undefined && !(body instanceof FormData);
  const headers = new Headers(options.headers);
  headers.set("accept-language", language);
  if (isJson) headers.set("content-type", "application/json");
  const response = await fetch(address, {
    method,
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    headers,
    signal: options.signal,
  }).catch(() => Promise.reject(unreachable));
  if (response.status === 204) return undefined;
  const result: unknown = await response.json().catch(() => Promise.reject(unreachable));
  if (response.ok) return result;
  const { error } = result as Partial<ErrorBody>;
  throw error ? new RequestError(error.code, error.message, error.fields) : unreachable;
}
