import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import tls from "node:tls";
import { Agent } from "undici";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { withEnvironment } from "@/tests/support/api";
import { goThrough, HAS_TINYPROXY, resolveToLoopback, startProxy, startTinyproxy, under } from "@/tests/support/proxy";
import { type Served, startSite } from "@/tests/support/site-server";
import { isPrivateHostError } from "./private-hosts";
import { send } from "./send";

const SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=shop.example";
const { stdout: pem } = spawnSync("openssl", SELF_SIGNED.split(" "), { encoding: "utf8" });

const textAt = async (...sent: Parameters<typeof send>) => (await send(...sent)).body.text();

async function site(page: Served = "Hello") {
  const started = await startSite({ "*": page });
  onTestFinished(started.close);
  return started;
}

/** Its certificate is for shop.example, and is trusted for this test. */
async function secureSite() {
  const server = createServer({ key: pem, cert: pem }, (_request, response) => response.end("Secret"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { connect } = tls;
  vi.spyOn(tls, "connect").mockImplementation(((options: object) => connect({ ...options, ca: pem })) as any);
  return `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

beforeEach(() => {
  goThrough(undefined);
  resolveToLoopback("inside.example");
});

describe.for([
  ["a stand-in proxy", startProxy, true],
  ["tinyproxy", startTinyproxy, HAS_TINYPROXY],
] as const)("through %s", ([, start, isHere]) => {
  test.runIf(isHere)("plain HTTP is forwarded whole, though its name does not resolve here", async () => {
    const [proxy, { url }] = [await start(), await site("Hello ".repeat(500_000))];
    goThrough(proxy.url);
    expect(await textAt(under("shop.example", url))).toHaveLength(3_000_000);
    expect(proxy.asked).toEqual(["GET shop.example"]);
  });

  test.runIf(isHere && pem)("HTTPS is tunnelled, and its certificate is still checked", async () => {
    const [proxy, url] = [await start(), await secureSite()];
    goThrough(proxy.url);
    expect(await textAt(under("shop.example", url), { body: "{}" })).toBe("Secret");
    await expect(send(under("other.example", url))).rejects.toThrow(/does not match certificate/);
    expect(proxy.asked).toEqual(["CONNECT shop.example", "CONNECT other.example"]);
  });
});

test.runIf(HAS_TINYPROXY).each(["http", "https"])("a proxy that wants a password says so for %s", async (scheme) => {
  const [proxy, { url }] = [await startTinyproxy(), await site()];
  goThrough(proxy.url.replace("ann:secret@", ""));
  await expect(send(under("shop.example", url).replace("http", scheme))).rejects.toThrow("407");
});

test("loopback and NO_PROXY go direct", async () => {
  const [proxy, { url }] = [await startProxy(), await site()];
  goThrough(proxy.url, ["inside.example"]);
  for (const address of [url, under("inside.example", url)])
    expect(await textAt(address, { mayBePrivate: true })).toBe("Hello");
  expect(proxy.asked).toEqual([]);
});

test.each(["inside.example", "wiki", "wiki.internal"])("the proxy is asked for %s only once allowed", async (host) => {
  const [proxy, { url }] = [await startProxy(), await site()];
  goThrough(proxy.url);
  expect(await send(under(host, url)).catch(isPrivateHostError)).toBe(true);
  expect(proxy.asked).toEqual([]);

  withEnvironment({ ALLOW_PRIVATE_HOSTS: [host] });
  expect(await textAt(under(host, url))).toBe("Hello");
});

test("NO_PROXY does not open a private host", async () => {
  const [proxy, { url, requests }] = [await startProxy(), await site()];
  goThrough(proxy.url, ["*"]);
  for (const address of [url, under("inside.example", url)])
    expect(await send(address).catch(isPrivateHostError)).toBe(true);
  expect(requests).toEqual([]);
});

test.runIf(pem)("direct HTTPS is guarded, and its certificate is checked", async () => {
  const url = await secureSite();
  resolveToLoopback("shop.example", "other.example");
  expect(await send(under("shop.example", url)).catch(isPrivateHostError)).toBe(true);
  withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] });
  expect(await textAt(under("shop.example", url))).toBe("Secret");
  await expect(send(under("other.example", url))).rejects.toThrow(/does not match certificate/);
});

describe("a proxy that opens no tunnel", () => {
  async function proxyThat(behaves: (socket: Duplex) => void) {
    const [proxy, { url }] = [await startProxy(), await site()];
    const tunnels: Duplex[] = [];
    proxy.server.removeAllListeners("connect").on("connect", (_request, socket) => {
      tunnels.push(socket.resume());
      behaves(socket);
    });
    goThrough(proxy.url);
    return { tunnels, address: under("shop.example", url).replace("http", "https") };
  }

  test.each<[string, (socket: Duplex) => void]>([
    ["refuses", (socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n")],
    ["hangs up", (socket) => socket.end()],
  ])("and %s is asked once", async (_what, behaves) => {
    const { tunnels, address } = await proxyThat(behaves);
    await expect(send(address, { signal: AbortSignal.timeout(5_000) })).rejects.toThrow(/proxy/i);
    expect(tunnels).toHaveLength(1);
  });

  test("and stays silent is left when the signal aborts", async () => {
    const stop = new AbortController();
    const { tunnels, address } = await proxyThat(() => stop.abort(new Error("Too late")));
    await expect(send(address, { signal: stop.signal })).rejects.toThrow("Too late");
    await vi.waitFor(() => expect(tunnels[0]!.readableEnded).toBe(true), 5_000);
  });
});

test("a password in the address is sent, and repeated headers are read as browsers read them", async () => {
  const { url } = await site((response, { headers }) =>
    response
      .writeHead(200, ["content-type", "text/html", "content-type", "text/plain", "vary", "a", "vary", "b"])
      .end(headers.authorization),
  );
  const { headers, body } = await send(url.replace("//", "//ann:p%40ss@"), { mayBePrivate: true });
  expect(headers).toMatchObject({ "content-type": "text/html", vary: "a, b" });
  expect(await body.text()).toBe(`Basic ${btoa("ann:p@ss")}`);
});

test("undici's own limits of 300 seconds are off", async () => {
  const dispatch = vi.spyOn(Agent.prototype, "dispatch");
  await textAt((await site()).url, { mayBePrivate: true });
  expect(dispatch.mock.calls[0]![0]).toMatchObject({ headersTimeout: 0, bodyTimeout: 0 });
});
