import "server-only";
import { log } from "@/lib/config/log";
import { ApiError, isApiError } from "@/lib/contracts/api-error";
import { type ErrorBody, ERRORS } from "@/lib/contracts/error-codes";
import { localeOf } from "@/lib/contracts/locale";
import { canStore } from "@/lib/db/check-database";

export async function errorResponse(error: unknown, request: Request): Promise<Response> {
  const refusal = await asRefusal(error, request);
  const { retryAfterSeconds } = refusal.details;
  return Response.json(bodyOf(refusal, request), {
    status: ERRORS[refusal.code].status,
    headers: retryAfterSeconds ? { "retry-after": String(retryAfterSeconds) } : {},
  });
}

/** For an error inside a stream, whose status has already been sent. */
export async function errorBody(error: unknown, request: Request): Promise<ErrorBody> {
  return bodyOf(await asRefusal(error, request), request);
}

async function asRefusal(error: unknown, request: Request): Promise<ApiError> {
  if (isApiError(error)) return error;
  log().error({ err: error, requestId: request.headers.get("x-request-id") }, "request failed");
  return (await canStore()) ? new ApiError("internal") : new ApiError("unavailable", { retryAfterSeconds: 2 });
}

function bodyOf({ code, details }: ApiError, request: Request): ErrorBody {
  const locale = localeOf(request.headers.get("accept-language"));
  const fields = details.fields && Object.entries(details.fields).map(([name, text]) => [name, text[locale]] as const);
  const message = (details.message ?? ERRORS[code])[locale];
  return { error: { code, message, fields: fields && Object.fromEntries(fields) } };
}
