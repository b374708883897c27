import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";

export type Fault = "buffer" | "cut after the first event" | "cut before the headers" | "split into bytes";

/** A proxy in front of Frontdesk that mistreats the chat's stream, and passes everything else on. */
export async function startFaultyProxy(target: string, fault: Fault) {
  const proxy = { url: "", streams: 0, close: () => void server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    const headers = { ...request.headers, "accept-encoding": "identity" };
    const upstream = forward(target + request.url, { method: request.method, headers }, async (answer) => {
      if (!answer.headers["content-type"]?.includes("event-stream")) {
        return void answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      }
      proxy.streams++;
      const whole = Buffer.concat(await answer.toArray());
      if (fault === "cut before the headers") return void response.destroy();
      response.writeHead(200, answer.headers);
      if (fault === "buffer") return void response.end(whole);
      if (fault === "cut after the first event") {
        return void response.write(whole.subarray(0, whole.indexOf("\n\n") + 12), () => response.destroy());
      }
      for (const byte of whole) await new Promise((resolve) => response.write(Buffer.of(byte), resolve));
      response.end();
    });
    request.pipe(upstream.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
