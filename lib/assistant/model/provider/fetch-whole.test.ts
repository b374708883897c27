import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { fetchWhole } from "./fetch-whole";

async function post(answer: RequestListener, signal?: AbortSignal) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return fetchWhole(address, { headers: { "x-key": "k" }, body: "你好 🙂", signal });
}

test("the body and the headers go out and come back", async () => {
  const response = await post(async (request, answer) => {
    answer.writeHead(429, { "retry-after": "3", "set-cookie": ["a=1", "b=2"] });
    answer.end(`${request.method} ${request.headers["x-key"]} ${await text(request)}`);
  });
  expect(response).toMatchObject({ status: 429, statusText: "Too Many Requests" });
  expect(response.headers.get("retry-after")).toBe("3");
  expect(await response.text()).toBe("POST k 你好 🙂");
});

test.each([204, 307])("a %i is handed back as it is", async (status) => {
  const response = await post((_request, answer) => answer.writeHead(status, { location: "/other" }).end());
  expect(response.status).toBe(status);
});

test("an answer that breaks off is not taken for a failure to connect, which would be sent again", async () => {
  const failure = await post((request, answer) => answer.write("{", () => request.socket.end())).catch(
    (error) => error,
  );
  expect(failure).toEqual(new Error("The answer broke off."));
});

test("an answer that never ends is given up when the signal aborts", async () => {
  const stop = new AbortController();
  await expect(post((_request, answer) => answer.write("{", () => stop.abort()), stop.signal)).rejects.toThrow();
});
