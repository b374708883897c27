import type { ErrorCode } from "@/lib/contracts/error-codes";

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

/** The message for one field of a refused form, or for any part of that field. */
export function fieldError(error: unknown, field: string): string | undefined {
  if (!(error instanceof RequestError)) return undefined;
  return Object.entries(error.fields).find(([name]) => name === field || name.startsWith(`${field}.`))?.[1];
}

export function hasCode(error: unknown, code: RequestError["code"]): boolean {
  return error instanceof RequestError && error.code === code;
}
