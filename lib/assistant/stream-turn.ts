import "server-only";
import type { ChatResponse, ProgressEvent } from "@/lib/contracts/chat";
import { errorBody } from "@/lib/http/error-response";

const HEARTBEAT_MS = 5_000;

const HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  // Both keep a proxy from holding events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/**
 * The stream opens with the first progress, once the message is stored, so a refusal keeps its own status.
 * The turn does not depend on the stream: if the client goes away, its reply is stored all the same.
 */
export async function streamTurn(
  request: Request,
  take: (onProgress: (event: ProgressEvent) => void) => Promise<ChatResponse>,
): Promise<Response> {
  const events = openEvents();
  let accept = (): void => {};
  const accepted = new Promise<void>((resolve) => (accept = resolve));
  const turn = take((progress) => {
    events.send("progress", progress);
    accept();
  });
  await Promise.race([accepted, turn]);

  const heartbeat = setInterval(() => events.write(": heartbeat\n\n"), HEARTBEAT_MS);
  void turn
    .then(
      (response) => events.send("reply", response),
      async (error: unknown) => events.send("error", await errorBody(error, request)),
    )
    .finally(() => {
      clearInterval(heartbeat);
      events.close();
    });
  return new Response(events.stream, { headers: HEADERS });
}

type Events = {
  stream: ReadableStream<Uint8Array>;
  write(text: string): void;
  send(event: string, data: unknown): void;
  close(): void;
};

function openEvents(): Events {
  let client: ReadableStreamDefaultController<Uint8Array> | undefined;
  const write = (text: string): void => client?.enqueue(Buffer.from(text));
  return {
    stream: new ReadableStream({
      start: (controller) => void (client = controller),
      cancel: () => void (client = undefined),
    }),
    write,
    send: (event, data) => write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`),
    close() {
      client?.close();
      client = undefined;
    },
  };
}
