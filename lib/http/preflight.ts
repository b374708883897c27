import "server-only";
import { errorResponse } from "./error-response";
import { admitOrigin } from "./origins";

/** The OPTIONS handler of every visitor route. */
export async function preflight(request: Request): Promise<Response> {
  const headers = new Headers({
    "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
    "access-control-allow-headers": "Authorization, Content-Type, Idempotency-Key",
    "access-control-max-age": "600",
  });
  return admitOrigin(request, headers).then(
    () => new Response(null, { status: 204, headers }),
    (error: unknown) => errorResponse(error, request),
  );
}
