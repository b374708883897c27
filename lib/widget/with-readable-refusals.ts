import "server-only";
import type { RouteName } from "@/lib/contracts/routes/route-types";
import type { RouteHandler } from "@/lib/http/route";

/**
 * A browser hides a refusal that has no CORS header, and the widget could not tell it from a dead network.
 * Only `origin_not_allowed` and failures gain the header: an admitted origin has its own already.
 */
export function withReadableRefusals<Name extends RouteName>(handler: RouteHandler<Name>): RouteHandler<Name> {
  async function serve(...call: Parameters<RouteHandler>): Promise<Response> {
    const response = await handler(...call);
    if (!response.ok) response.headers.set("access-control-allow-origin", "*");
    return response;
  }
  return Object.assign(serve, handler);
}
