import { ApiError } from "@/lib/contracts/api-error";
import { errorResponse } from "@/lib/http/error-response";

function notFound(request: Request): Promise<Response> {
  return errorResponse(new ApiError("not_found"), request);
}

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };
