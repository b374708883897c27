import "server-only";
import { environment } from "@/lib/config/environment";
import { ApiError } from "@/lib/contracts/api-error";
import { getSettings } from "@/lib/settings/get-settings";
import { noteRefusedOrigin } from "@/lib/settings/refused-origins";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

/** For visitor routes only: the list of allowed origins never opens an admin route. */
export async function admitOrigin(request: Request, responseHeaders: Headers): Promise<void> {
  const origin = request.headers.get("origin");
  responseHeaders.set("vary", "Origin");
  if (origin === null || isOwnOrigin(origin)) {
    if (origin) allow(origin, responseHeaders);
  } else if ((await getSettings()).allowedOrigins.includes(origin)) {
    allow(origin, responseHeaders);
  } else {
    await noteRefusedOrigin(origin);
    throw new ApiError("origin_not_allowed");
  }
}

export function isOwnOrigin(origin: string): boolean {
  const { PUBLIC_URL, PORT } = environment();
  if (origin === PUBLIC_URL) return true;
  const { protocol, port } = new URL(PUBLIC_URL);
  return LOOPBACK_HOSTS.some(
    (host) => origin === `http://${host}:${PORT}` || origin === `${protocol}//${host}:${port}`,
  );
}

function allow(origin: string, headers: Headers): void {
  headers.set("access-control-allow-origin", origin);
  headers.set("access-control-expose-headers", "Retry-After");
}
