import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { FILE_LIMITS } from "@/lib/contracts/file-limits";
import { connection, db } from "@/lib/db/database";
import { CLIENT_ADDRESS_HEADER } from "@/lib/http/client-address";
import { RATE_LIMITS } from "@/lib/http/rate-limit";
import { applyRetention } from "@/lib/privacy/apply-retention";
import { admin, call, newVisitor, rawCall, withEnvironment } from "@/tests/support/api";
import { digest, filesStaffSee, staffSendFile } from "@/tests/support/attachments";
import { useDatabase } from "@/tests/support/database";
import { zipOf } from "@/tests/support/documents";
import { formOf, padded, PDF, PNG } from "@/tests/support/files";
import { useModelSite } from "@/tests/support/model-site";
import { deleteAbandonedFiles } from "./workers";

useDatabase();

const rows = async () => [await db().attachment.count(), await db().attachmentChunk.count()];
const waiting = async () => (await admin("GET", "/api/admin/waiting")).body.items;

async function sender() {
  const visitor = await newVisitor();
  return Object.assign(visitor, {
    async send(name: string, bytes: Uint8Array | string, query: Record<string, string> = {}) {
      const asked = new URLSearchParams({ conversationId: visitor.conversationId ?? "", ...query });
      const sent = await visitor.call("POST", `/api/attachments?${asked}`, formOf(name, bytes, "image/png"));
      visitor.conversationId ??= sent.body.conversationId;
      return sent;
    },
    fetch: (id: string, conversationId = visitor.conversationId, headers = {}) =>
      rawCall("GET", `/api/conversations/${conversationId}/attachments/${id}`, { token: visitor.token, headers }),
  });
}

const fileIn = ({ body }: { body: any }) => (body.message ?? body).attachments[0];

describe("a visitor's file", () => {
  test("is passed to staff, who are told once, and shows on the timeline", async () => {
    const mia = await sender();
    const [first, second] = [await mia.send("裂缝.png", PNG, { locale: "zh" }), await mia.send("发票", PDF)];
    expect(first).toMatchObject({ status: 201, body: { reply: { kind: "handoff", offers: ["message"] } } });
    expect(first.body.reply.text).toMatch(/^我看不了图片和文件[^]*怎么联系你/);
    expect(second.body.reply.text).toBe("我看不了图片和文件，已把它转给工作人员。");
    expect(await waiting()).toMatchObject([{ id: mia.conversationId }]);
    expect(await db().event.findMany()).toMatchObject([{ data: { reason: "file", text: "[图片]" } }]);
    expect(await filesStaffSee(mia.conversationId!)).toEqual([
      { text: "[图片]", files: { "裂缝.png": digest(PNG) } },
      { text: "[PDF]", files: { "发票.pdf": digest(PDF) } },
    ]);
    const { visitorId } = await db().conversation.findFirstOrThrow();
    const { items } = (await admin("GET", `/api/admin/timeline?visitorId=${visitorId}`)).body;
    expect(items.map(({ attachments }: any) => attachments?.[0].name)).toEqual([
      "裂缝.png",
      undefined,
      "发票.pdf",
      undefined,
    ]);
  });

  test("gets no reply while staff hold the chat, which waits again", async () => {
    const mia = await sender();
    await mia.send("a.png", PNG);
    const quote = fileIn(await staffSendFile(mia.conversationId!, "quote.pdf", PDF));
    expect(await waiting()).toEqual([]);
    expect(await (await mia.fetch(quote.id)).text()).toBe(PDF.toString());
    expect((await mia.send("b.png", PNG)).body.reply).toBeNull();
    expect(await waiting()).toHaveLength(1);
  });

  test("is stored once however often it is sent, and its id takes no other file", async () => {
    const mia = await newVisitor();
    const send = (bytes: Buffer) => mia.call("POST", "/api/attachments?clientMessageId=one", formOf("a", bytes));
    const answers = [...(await Promise.all([send(PNG), send(PNG)])), await send(PNG)];
    for (const { status, body } of answers) expect([status, body]).toEqual([201, answers[0]!.body]);
    expect((await send(PDF)).body.error.code).toBe("idempotency_conflict");
    expect([await rows(), await db().conversation.count(), await db().message.count()]).toEqual([[1, 1], 1, 2]);
  });

  test("is taken whole at the limit, and refused a byte past it", async () => {
    const [mia, largest] = [await sender(), padded(PNG, FILE_LIMITS.bytes)];
    const refused = await mia.send("a.png", padded(PNG, FILE_LIMITS.bytes + 1));
    expect([refused.status, refused.body.error.message]).toEqual([413, "This is over the limit of 10 MB."]);
    await mia.send("a.png", largest);
    expect(await filesStaffSee(mia.conversationId!)).toMatchObject([{ files: { "a.png": digest(largest) } }]);
  });

  test.each([
    ["SVG", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>'],
    ["SVG with a prologue", '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>'],
    ["HTML", "<!doctype html><p>Hello"],
    ["an archive", zipOf({ "a.png": PNG })],
    ["nothing", ""],
  ])("is refused when it holds %s, whatever it is called", async (_kind, bytes) => {
    const { status, body } = await (await sender()).send("photo.png", bytes);
    expect([status, body.error.code]).toEqual([422, "unsupported_file"]);
    expect([await rows(), await db().conversation.count()]).toEqual([[0, 0], 0]);
  });

  test("counts towards one total across conversations, even when sent at once", async () => {
    const mia = await sender();
    const { id } = fileIn(await mia.send("a.png", PNG));
    await staffSendFile(mia.conversationId!, "quote.pdf", PDF);
    await db().attachment.update({ where: { id }, data: { size: FILE_LIMITS.visitorBytes - PNG.length } });
    const both = await Promise.all(["b", "c"].map((name) => mia.send(name, PNG, { conversationId: "" })));
    expect(both.map(({ body }) => body.error?.code).sort()).toEqual(["file_total_reached", undefined]);
    expect([await rows(), await db().conversation.count()]).toEqual([[3, 3], 2]);
    expect((await (await sender()).send("a.png", PNG)).status).toBe(201);
  });

  test("counts towards its address's day, whichever visitor sends it", async () => {
    withEnvironment({ RATE_LIMITS: true });
    async function sendFrom(address: string) {
      const { token } = await newVisitor();
      const headers = { [CLIENT_ADDRESS_HEADER]: address };
      return (await call("POST", "/api/attachments", { token, headers, body: formOf("a.png", PNG, "image/png") }))
        .status;
    }
    expect(await sendFrom("192.0.2.1")).toBe(201);
    const points = FILE_LIMITS.addressBytesADay / 1024;
    await db().rateLimit.updateMany({ where: { key: { startsWith: "share.files" } }, data: { points } });
    expect([await sendFrom("192.0.2.1"), await sendFrom("192.0.2.2")]).toEqual([429, 201]);
  });

  test("is rate limited", async () => {
    withEnvironment({ RATE_LIMITS: true });
    const mia = await sender();
    await mia.send("a.png", PNG);
    await db().rateLimit.updateMany({ data: { points: RATE_LIMITS.upload.perSubject } });
    expect((await mia.send("b.png", PNG)).status).toBe(429);
  });
});

describe("a download", () => {
  test("is for that visitor and staff alone", async () => {
    const [mia, other] = [await sender(), await sender()];
    const { id } = fileIn(await mia.send("a.png", PNG));
    await other.send("b.png", PNG);
    const cached = { "if-none-match": (await mia.fetch(id)).headers.get("etag")! };
    const answers = [
      await mia.fetch(id, mia.conversationId, cached),
      await other.fetch(id),
      await other.fetch(id, mia.conversationId, cached),
      await other.send("c.png", PNG, { conversationId: mia.conversationId! }),
      await call("GET", `/api/widget/pictures/${id}`),
      await call("GET", `/api/conversations/${mia.conversationId}/attachments/${id}`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([304, 404, 404, 404, 404, 401]);
  });

  test.each([
    [
      "报价单 (2).PDF",
      PDF,
      `attachment; filename="___ (2).pdf"; filename*=UTF-8''${encodeURIComponent("报价单")}%20%282%29.pdf`,
    ],
    ["page.html", PNG, 'inline; filename="page.png"'],
    ['..\\up/"a\r\nb\u202E".png', PNG, 'inline; filename="ab.png"'],
    [".png", PNG, 'inline; filename="file.png"'],
    [`${"x".repeat(500)}.png`, PNG, `inline; filename="${"x".repeat(80)}.png"`],
  ])("has a safe name and cannot run (%#)", async (name, bytes, disposition) => {
    const mia = await sender();
    const { headers } = await mia.fetch(fileIn(await mia.send(name, bytes)).id);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-disposition": disposition,
      "content-type": bytes === PDF ? "application/pdf" : "image/png",
      "content-security-policy": expect.stringMatching(/^sandbox; default-src 'none'/),
      "x-content-type-options": "nosniff",
      "cache-control": "private, no-cache",
    });
  });
});

describe("with a model", () => {
  const model = useModelSite();

  test("neither a file nor its name is sent to it", async () => {
    const mia = await sender();
    await mia.send("passport-scan.pdf", PDF);
    expect(model.calls).toEqual([]);
    await mia.say("How long does standard delivery take?");
    const sent = JSON.stringify(model.calls);
    expect(sent).toContain("standard delivery");
    for (const part of ["passport", "Catalog", PDF.toString("base64").slice(0, 20)]) expect(sent).not.toContain(part);
  });
});

describe("keeping", () => {
  const LARGE = padded(PDF, 500_000);

  async function withFiles() {
    const mia = await sender();
    await mia.send("a.pdf", LARGE);
    await staffSendFile(mia.conversationId!, "b.png", PNG);
    const { visitorId } = await db().conversation.findUniqueOrThrow({ where: { id: mia.conversationId } });
    return { id: mia.conversationId!, person: { visitorId, browsers: [visitorId] } };
  }

  test("a backup brings files back", async () => {
    const { id } = await withFiles();
    const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await writeBackup(connection(), path.join(folder, "site.gz"));
    await db().attachment.deleteMany();
    await restoreBackup(connection(), path.join(folder, "site.gz"), true);
    expect(await filesStaffSee(id)).toMatchObject([{ files: { "a.pdf": digest(LARGE) } }]);
  });

  test("export and erasure take one person's files, and nobody else's", async () => {
    const [{ person }] = [await withFiles(), await withFiles()];
    const { files } = (await admin("POST", "/api/admin/privacy/exports", person)).body;
    expect(files.map(({ base64 }: any) => digest(Buffer.from(base64, "base64")))).toEqual([LARGE, PNG].map(digest));
    await admin("POST", "/api/admin/privacy/erasures", person);
    expect(await rows()).toEqual([2, 4]);
  });

  test("retention takes those of old chats, and the sweep those that a crash left", async () => {
    const [old] = [await withFiles(), await withFiles()];
    await admin("PUT", "/api/admin/widget-pictures/logo", formOf("logo", PNG));
    await admin("PATCH", "/api/admin/settings", { retentionDays: 30 });
    await db().conversation.update({ where: { id: old.id }, data: { lastMessageAt: new Date(0) } });
    await db().attachment.create({ data: { name: "abandoned", type: "", size: 1 } });
    await db().attachment.updateMany({ data: { createdAt: new Date(0) } });
    await db().attachment.create({ data: { name: "being stored", type: "", size: 1 } });
    await applyRetention();
    await deleteAbandonedFiles();
    const kept = await db().attachment.findMany({ orderBy: { name: "asc" } });
    expect(kept.map(({ name }) => name)).toEqual(["a.pdf", "b.png", "being stored", "logo.png"]);
  });
});

test("the widget's pictures are public, cached under a path that changes with them, and only pictures", async () => {
  const put = (slot: string, bytes: Buffer) => admin("PUT", `/api/admin/widget-pictures/${slot}`, formOf("a", bytes));
  const config = async () => (await call("GET", "/api/widget")).body;
  await put("logo", PNG);
  await put("wechatQr", PNG);
  const { logo, wechatQr } = await config();
  const served = await rawCall("GET", logo);
  expect(served.headers.get("cache-control")).toMatch(/^public.*immutable/);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(PNG);
  const refused = [await put("logo", PDF), await put("logo", padded(PNG, 2 * 2 ** 20 + 1)), await put("banner", PNG)];
  expect(refused.map(({ status }) => status)).toEqual([422, 413, 404]);
  expect(await config()).toMatchObject({ logo, wechatQr });
  await put("logo", PNG);
  await admin("DELETE", "/api/admin/widget-pictures/wechatQr");
  expect(await config()).not.toHaveProperty("wechatQr");
  expect([(await rawCall("GET", logo)).status, await rows()]).toEqual([404, [1, 1]]);
});
