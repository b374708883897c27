import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect, test } from "vitest";
import { withEnvironment } from "@/tests/support/api";
import { isPrivateHostError, refusePrivateHost } from "./private-hosts";
import { send } from "./send";

const server = createServer((_request, response) => response.end());
beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => server.close());

test.each([
  ["", "127.0.0.1", false],
  ["", "localhost", false],
  ["", "2130706433", false],
  ["intranet.example", "127.0.0.1", false],
  ["localhost", "127.0.0.1", false],
  ["127.0.0.1:1", "127.0.0.1", false],
  ["127.0.0.1", "127.0.0.1", true],
  ["127.0.0.1:PORT", "127.0.0.1", true],
  ["http://127.0.0.1:PORT/", "127.0.0.1", true],
  ["localhost:PORT", "localhost", true],
  ["127.0.0.1,::1", "localhost", true],
])("with ALLOW_PRIVATE_HOSTS=%j, %s is reached: %s", async (list, host, isReached) => {
  const port = String((server.address() as AddressInfo).port);
  withEnvironment({ ALLOW_PRIVATE_HOSTS: list.replace("PORT", port).split(",").filter(Boolean) });
  const url = `http://${host}:${port}/`;

  const outcome = await send(url).then(
    ({ status, body }) => body.dump().then(() => status),
    (error) => error,
  );
  const refusal = await refusePrivateHost(url).catch((error) => error.details.fields.url.en);

  expect(isReached ? outcome : isPrivateHostError(outcome)).toBe(isReached ? 200 : true);
  expect(refusal).toEqual(isReached ? undefined : expect.stringContaining("ALLOW_PRIVATE_HOSTS"));
});
