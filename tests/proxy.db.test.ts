import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { download } from "@/lib/search/meaning/download";
import { pathOf } from "@/lib/search/meaning/model-files";
import { admin, newVisitor, withEnvironment } from "./support/api";
import { useDatabase } from "./support/database";
import { importUrl, useImports } from "./support/imports";
import { traceOf, useModelSite } from "./support/model-site";
import { goThrough, HAS_TINYPROXY, resolveToLoopback, startProxy, startTinyproxy, under } from "./support/proxy";
import { startReceiver } from "./support/receivers";
import { sitePage, startSite } from "./support/site-server";

useDatabase();
useImports();
const model = useModelSite();

let asked: string[];
beforeEach(async () => {
  const proxy = await (HAS_TINYPROXY ? startTinyproxy() : startProxy());
  asked = proxy.asked;
  goThrough(proxy.url);
  resolveToLoopback("inside.example");
  withEnvironment({ ALLOW_PRIVATE_HOSTS: [] });
});

async function site(pages: Parameters<typeof startSite>[0]) {
  const started = await startSite(pages);
  onTestFinished(started.close);
  return started;
}

test("a model is called through the proxy", async () => {
  withEnvironment({ MODEL_BASE_URL: under("model.example", model.url) });
  const reply = await (await newVisitor()).say("Is there parking?");
  expect((await traceOf(reply)).reader).toBe("model");
  expect(asked).toEqual(["POST model.example"]);
});

test("a site is imported through it, and a redirect to a private host is not followed", async () => {
  const inside = await site({ "*": "Private" });
  const { url } = await site({
    "/": sitePage("Opening hours", "<p>We are open from nine to five on every working day of the week.</p>"),
    "/away": { status: 302, headers: { location: under("inside.example", inside.url) } },
  });
  expect(await importUrl(under("shop.example", url))).toMatchObject({ status: "done", created: 1 });
  expect(JSON.stringify(await importUrl(under("shop.example", `${url}/away`)))).toContain("ALLOW_PRIVATE_HOSTS");
  expect([new Set(asked), inside.requests]).toEqual([new Set(["GET shop.example"]), []]);
});

test("a notification is sent through it", async () => {
  const receiver = await startReceiver("slack");
  onTestFinished(receiver.close);
  const add = (host: string) =>
    admin("POST", "/api/admin/channels", { type: "webhook", target: under(host, receiver.url) });
  expect((await add("inside.example")).status).toBe(422);
  const { body: channel } = await add("hooks.example");
  await admin("POST", `/api/admin/channels/${channel.id}/test`);
  expect([asked, receiver.posts.length]).toEqual([["POST hooks.example"], 1]);
});

test("the search models are downloaded through it, with each redirect routed afresh", async () => {
  const store = await site({ "*": { headers: { "content-length": 7 }, body: "weights" } });
  const hub = await site({ "*": { status: 302, headers: { location: store.url } } });
  const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-models-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sha256 = createHash("sha256").update("weights").digest("hex");
  const file = { repository: "maker/model", revision: "abc", name: "weights", bytes: 7, sha256 };
  await download([file], { folder, hub: under("hub.example", hub.url) });
  expect([readFileSync(pathOf(folder, file), "utf8"), asked]).toEqual(["weights", ["GET hub.example"]]);
});
