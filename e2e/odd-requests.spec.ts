import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk();

test("a path that is not UTF-8 names nothing, on every operation and page that takes a parameter", async () => {
  const { paths } = (await app.call<any>("GET", "/openapi.json")).body;
  const operations = Object.entries<object>(paths)
    .filter(([path]) => path.includes("{"))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method.toUpperCase(), path] as const));
  expect(operations.length).toBeGreaterThan(40);
  for (const [method, path] of [...operations, ["GET", "/articles/{slug}"] as const]) {
    for (const segment of ["%ED%A0%80", "%", "a%FFb"]) {
      const { status } = await app.call(method, path.replace(/\{\w+\}/g, segment));
      expect([401, 404], `${method} ${path} ${segment}`).toContain(status);
    }
  }
});

test("a dripped body is cut off, and one at a slow link's pace is read @thorough", async () => {
  async function send(bytesASecond: number) {
    const body = JSON.stringify({ contact: "ana@example.com", message: "Hello" }).padEnd(12_000);
    const socket = connect(Number(app.variables.PORT), "127.0.0.1");
    socket.write(
      `POST /api/leads HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    let sent = 0;
    const drip = setInterval(() => socket.write(body.slice(sent, (sent += bytesASecond))), 1_000);
    return (await text(socket).finally(() => clearInterval(drip))).split(" ")[1];
  }
  expect(await Promise.all([send(1), send(1_000)])).toEqual(["408", "201"]);
});
