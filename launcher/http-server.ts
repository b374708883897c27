import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import { environment } from "@/lib/config/environment";
import { log } from "@/lib/config/log";
import { StartupError } from "@/lib/config/startup-error";
import { CLIENT_ADDRESS_HEADER, clientAddress } from "@/lib/http/client-address";
import { responseHeaders } from "./response-headers";
import { refuseSlowBody } from "./slow-bodies";

export type HttpServer = { serve(pages: RequestListener): void; drain(): Promise<void> };

const DRAIN_MS = 25_000;
const TIMEOUTS = {
  // Longer than a proxy's idle timeout, so that the proxy never reuses a connection that is being closed.
  keepAliveTimeout: 125_000,
  headersTimeout: 30_000,
  connectionsCheckingInterval: 5_000,
};

/** Takes the port first, so that a taken one is reported at once. Requests get a 503 until `serve` is called. */
export async function listen(): Promise<HttpServer> {
  const { PORT, HOST } = environment();
  let pages: RequestListener = (_request, response) => response.writeHead(503, { "retry-after": "2" }).end();
  const server = createServer(TIMEOUTS, (request, response) => {
    refuseSlowBody(request, response);
    request.url = withDecodablePath(request.url ?? "/");
    prepare(request, response);
    pages(request, response);
  });
  await once(server.listen(PORT, HOST), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(
      code === "EADDRINUSE"
        ? `Port ${PORT} is already in use. Set PORT to another.`
        : `Cannot listen on ${HOST}:${PORT} (${code}). Check HOST and PORT.`,
    );
  });
  return { serve: (handler) => void (pages = handler), drain: () => drain(server) };
}

/** Next.js fails on a segment that is not UTF-8. NUL names nothing either, and routes answer it with a 404. */
function withDecodablePath(url: string): string {
  return url.replace(/^[^?]*/, (path) => path.replace(/[^/]+/g, (segment) => (isDecodable(segment) ? segment : "%00")));
}

function isDecodable(segment: string): boolean {
  try {
    decodeURIComponent(segment);
    return true;
  } catch {
    return false;
  }
}

function prepare(request: IncomingMessage, response: ServerResponse): void {
  const { headers, method, url = "/" } = request;
  const requestId = randomUUID();
  const startedAt = performance.now();
  const forwardedFor = String(headers["x-forwarded-for"] ?? "");
  headers[CLIENT_ADDRESS_HEADER] = clientAddress(
    request.socket.remoteAddress ?? "",
    forwardedFor,
    environment().TRUST_PROXY,
  );
  headers["x-request-id"] = requestId;
  headers["x-frontdesk-path"] = url;

  // The query stays out of the log: it can hold a contact or a token.
  const [path = "/"] = url.split("?");
  response.setHeaders(responseHeaders(path, request)).setHeader("x-request-id", requestId);
  response.once("close", () => {
    const { statusCode: status } = response;
    const isRoutine = method === "GET" && status < 400;
    const ms = Math.round(performance.now() - startedAt);
    log()[isRoutine ? "debug" : "info"]({ requestId, method, path, status, ms }, "request");
  });
}

async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
