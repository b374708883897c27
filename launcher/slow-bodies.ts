import type { IncomingMessage, ServerResponse } from "node:http";

const WINDOW_MS = 10_000;
/** 500 bytes a second, far below the slowest mobile link. */
const LEAST_BYTES = 5_000;

/** A large upload may take minutes, so the limit is on a body's pace and not on its time. */
export function refuseSlowBody(request: IncomingMessage, response: ServerResponse): void {
  const { socket, headers } = request;
  if (!headers["content-length"] && !headers["transfer-encoding"]) return;
  let bytesBefore = socket.bytesRead;

  function checkPace(): void {
    if (request.complete || socket.destroyed) return clearInterval(timer);
    const isWaitingForUs = request.readableLength >= request.readableHighWaterMark;
    if (!isWaitingForUs && socket.bytesRead - bytesBefore < LEAST_BYTES) {
      // Straight to the socket, as Node.js does for its own timeouts: the response belongs to the route.
      if (!response.headersSent) socket.write("HTTP/1.1 408 Request Timeout\r\nConnection: close\r\n\r\n");
      socket.destroySoon();
    }
    bytesBefore = socket.bytesRead;
  }

  const timer = setInterval(checkPace, WINDOW_MS).unref();
  request.once("end", () => clearInterval(timer));
}
