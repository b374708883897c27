import type { ErrorBody, ErrorCode } from "@/lib/contracts/error-codes";
import { commonMessages } from "@/lib/i18n/common";
import { localeOf } from "@/lib/contracts/locale";

/** Its message and field messages are already in the page's language. */
export class RequestError extends Error {
  constructor(
    readonly code: ErrorCode | "unreachable",
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

export type QueryParams = Record<string, string | number | boolean | null | undefined>;

type Options = { method?: string; body?: unknown; query?: QueryParams; headers?: HeadersInit; signal?: AbortSignal };

/** Calls this app's own API from its own pages. With a body the method defaults to POST. */
export async function api<Result = void>(
  path: string,
  { method, body, query, ...options }: Options = {},
): Promise<Result> {
  const language = document.documentElement.lang;
  const unreachable = new RequestError("unreachable", commonMessages[localeOf(language)].unreachable);
  const isJson = body !== undefined && !(body instanceof FormData);
  const headers = new Headers(options.headers);
  headers.set("accept-language", language);
  if (isJson) headers.set("content-type", "application/json");
  const response = await fetch(withQuery(path, query), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    headers,
    signal: options.signal,
  }).catch(() => Promise.reject(unreachable));
  if (response.status === 204) return undefined as Result;
  const result: unknown = await response.json().catch(() => Promise.reject(unreachable));
  if (response.ok) return result as Result;
  const { error } = result as Partial<ErrorBody>;
  throw error ? new RequestError(error.code, error.message, error.fields) : unreachable;
}

export function withQuery(path: string, query: QueryParams = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : path;
}

/** The message for one field of a refused form, or for any part of that field. */
export function fieldError(error: unknown, field: string): string | undefined {
  if (!(error instanceof RequestError)) return undefined;
  return Object.entries(error.fields).find(([name]) => name === field || name.startsWith(`${field}.`))?.[1];
}
