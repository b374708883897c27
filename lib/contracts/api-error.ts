import type { ErrorCode } from "./error-codes";
import type { Text } from "./locale";

type Details = { message?: Text; fields?: Record<string, Text>; retryAfterSeconds?: number };

/** A refusal that the caller can act on. Routes turn it into a response in the caller's language. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly code: ErrorCode,
    readonly details: Details = {},
  ) {
    super(details.message?.en ?? code);
  }
}

/** By name, since the launcher and the routes each bundle their own copy of the class. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && error.name === "ApiError";
}

export function invalidField(field: string, problem: Text): ApiError {
  return new ApiError("invalid", { fields: { [field]: problem } });
}

export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new ApiError("not_found");
  return value;
}

/** For a write that names its row by a filter. */
export function foundAny({ count }: { count: number }): void {
  if (count === 0) throw new ApiError("not_found");
}
