import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import tls from "node:tls";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { withEnvironment } from "@/tests/support/api";
import { type Served, startSite } from "@/tests/support/site-server";
import { describeFailure } from "./describe-failure";
import { PoliteClient } from "./polite-client";

const sleep = vi.fn<(ms: number) => Promise<void>>(async () => {});

beforeEach(() => {
  withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"], IMPORT_DELAY_MS: 0 });
  sleep.mockClear();
});

const newClient = () => new PoliteClient(new AbortController().signal, sleep);

async function serve(page: Served) {
  const site = await startSite({ "/": page, "/next": "Next" });
  onTestFinished(site.close);
  return site;
}

describe("Retry-After", () => {
  // The clock stands still, so that each pause is exact.
  beforeEach(() => {
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
    return () => now.mockRestore();
  });
  const pauses = () => sleep.mock.calls.map(([ms]) => ms);

  test.each([
    [429, "15", 15],
    [503, "60", 60],
    [429, "Sun, 06 Nov 1994 08:49:37 GMT", 37],
    [503, "Sunday, 06-Nov-94 08:49:20 GMT", 20],
    [503, "Sun Nov  6 08:49:12 1994", 12],
    [429, "soon", 2],
  ])("with a %i, %j is sat through, by the site's own clock", async (status, after, seconds) => {
    const site = await serve((response) => {
      site.pages["/"] = "Here";
      response.writeHead(status, { "retry-after": after, date: "Sun, 06 Nov 1994 08:49:00 GMT" }).end();
    });
    expect(String((await newClient().get(site.url)).bytes)).toBe("Here");
    expect(pauses()).toEqual([seconds * 1_000]);
  });

  test("holds for the next page too, once this one has had three tries", async () => {
    const site = await serve({ status: 429, headers: { "retry-after": "20" } });
    const client = newClient();
    await expect(client.get(site.url)).rejects.toThrow("HTTP 429");
    await client.get(`${site.url}/next`);
    expect(pauses()).toEqual([20_000, 20_000, 20_000]);
  });
});

describe("a connection that fails is put in plain words", () => {
  async function secureSite(isTrusted: boolean) {
    const made = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=shop.example";
    const { stdout: pem } = spawnSync("openssl", made.split(" "), { encoding: "utf8" });
    const server = createServer({ key: pem, cert: pem }, (_request, response) => response.end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { connect } = tls;
    const trust = vi.spyOn(tls, "connect");
    if (isTrusted) trust.mockImplementation(((options: object) => connect({ ...options, ca: pem })) as any);
    onTestFinished(() => {
      trust.mockRestore();
      server.close().closeAllConnections();
    });
    return `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  async function closedSite() {
    const site = await startSite({});
    site.close();
    return site.url;
  }

  test.each<[string, () => Promise<string>]>([
    ["is self-signed", () => secureSite(false)],
    ["for another name", () => secureSite(true)],
    ["start its address with http://", async () => (await serve("Plain")).url.replace("http", "https")],
    ["refused the connection", closedSite],
    ["broke off the connection", async () => (await serve((response) => response.destroy())).url],
    ["garbled", async () => (await serve({ body: "Not packed", headers: { "content-encoding": "gzip" } })).url],
    ["garbled", async () => (await serve({ body: "Not packed", headers: { "content-encoding": "br" } })).url],
  ])("%s (%#)", async (words, address) => {
    await expect(newClient().get(await address())).rejects.toThrow(words);
  });

  test.each([
    ["CERT_HAS_EXPIRED", "has expired"],
    ["UNABLE_TO_VERIFY_LEAF_SIGNATURE", "full certificate chain"],
    ["CERT_REVOKED", "is not valid"],
    ["ENOTFOUND", "Check its spelling"],
    ["EHOSTUNREACH", "firewall"],
    ["ENEW", "could not be reached. (ENEW)"],
  ])("%s", (code, words) => {
    expect(describeFailure({ code }).en).toContain(words);
  });
});
