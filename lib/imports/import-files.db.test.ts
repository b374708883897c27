import { randomBytes } from "node:crypto";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, rawCall } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { gbkOf, pdfOf, zipOf } from "@/tests/support/documents";
import { finish, importUpload, storedArticles, uploadOf, useImports } from "@/tests/support/imports";
import { tidyImports } from "./runs/tidy-imports";

useDatabase();
useImports();

const post = (title: string, body: string) => `---\ntitle: ${title}\n---\n${body}`;
const bodies = async () => Object.fromEntries((await storedArticles()).map(({ slug, body }) => [slug, body]));

const SITE = {
  "site/_config.yml": "title: Shop",
  "site/source/en/faq.md": post("FAQ", "In English."),
  "site/source/zh/faq.md": post("FAQ", "用中文。"),
  "site/source/退货政策.md": post("退货政策", "七天内。"),
  "site/themes/plain/README.md": "A theme.",
  "__MACOSX/site/._faq.md": "\0",
};

test("a zip keeps namesakes apart, and adds nothing the second time under any name", async () => {
  const report = await importUpload({ "site.zip": zipOf(SITE) }, { permalink: "shop.example/:path/" });
  expect(report).toMatchObject({ status: "done", created: 3, skipped: [{ name: "site/_config.yml" }] });
  expect(await storedArticles()).toMatchObject([
    { slug: "en-faq", url: "https://shop.example/en/faq/" },
    { slug: "zh-faq" },
    { slug: "退货政策", summary: "七天内。" },
  ]);
  const folder = Object.fromEntries(Object.entries(SITE).filter(([name]) => name.startsWith("site/")));
  for (const again of [{ "site (1).zip": zipOf(SITE) }, folder]) {
    expect(await importUpload(again)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  }
  expect(await importUpload({ "copy.zip": zipOf(SITE) }, { permalink: "shop.example/:path/" })).toMatchObject({
    created: 0,
  });
  expect(await db().uploadChunk.count()).toBe(0);
});

test("a bad file is skipped with its cause, and the rest goes in", async () => {
  const report = await importUpload({
    "scan.pdf": pdfOf([]),
    "staff.csv": "Name,Shift\nAnn,Late",
    "broken.zip": "PK not really",
    "broken.docx": zipOf({ "a.txt": "a" }),
    "long.txt": "word ".repeat(220_000),
    "faq.csv": Buffer.from("Question,Answer\nOpen?,Yes.", "utf16le"),
    "hours.md": "We open at nine.",
  });
  expect(report.status).toBe("done");
  expect(await bodies()).toEqual({ hours: "We open at nine." });
  expect(report.skipped.map(({ name, reason }: any) => `${name}: ${reason}`)).toEqual(
    [
      /scan.pdf.*scanned/,
      /staff.csv.*Name, Shift/,
      /broken.zip.*damaged/,
      /broken.docx.*damaged/,
      /long.txt.*1 MB/,
      /faq.csv.*not in UTF-8/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test("a zip that says it unpacks past the limit is refused unopened", async () => {
  // Deflate packs 1,032 to 1 at best, and an entry that claims more counts as damaged.
  const noise = randomBytes(50_000).toString("hex");
  const zip = Buffer.from(zipOf(Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`${number}.md`, noise]))));
  // The unpacked size stands 24 bytes into each entry of the directory.
  for (let at = 0; (at = zip.indexOf("PK\x01\x02", at + 1)) > 0;) zip.writeUInt32LE(45 * 2 ** 20, at + 24);
  expect((await importUpload({ "bomb.zip": zip })).skipped).toEqual([
    { name: "bomb.zip", reason: expect.stringContaining("200 MB") },
  ]);
});

test("an encrypted file in an uncompressed zip is not taken for text", async () => {
  // Encryption puts 12 bytes before the content, which the stated size leaves out.
  const zip = Buffer.from(zipSync({ "a.txt": randomBytes(52) }, { level: 0 }));
  zip.writeUInt32LE(40, zip.lastIndexOf("PK\x01\x02") + 24);
  expect((await importUpload({ "locked.zip": zip })).skipped).toEqual([
    { name: "a.txt", reason: expect.stringContaining("encrypted") },
  ]);
});

test("names in a zip from Chinese Windows are read", async () => {
  const zip = Buffer.from(zipOf({ "XXXXXXXX.md": "七天内。" })).toString("latin1");
  const name = Buffer.from(gbkOf("退货政策")).toString("latin1");
  await importUpload({ "a.zip": Buffer.from(zip.replaceAll("XXXXXXXX", name), "latin1") });
  expect(await storedArticles()).toMatchObject([{ title: "退货政策" }]);
});

test("a slug that is taken is never taken over", async () => {
  await admin("PUT", "/api/admin/articles/faq", { title: "Mine", body: "Written here." });
  await importUpload({ "one.zip": zipOf({ "faq.md": "From one." }) });
  await importUpload({ "two.zip": zipOf({ "faq.md": "From two." }) });
  await importUpload({ "one.zip": zipOf({ "faq.md": "From one, again." }) });
  expect(Object.values(await bodies()).sort()).toEqual(["From one, again.", "From two.", "Written here."]);
});

test("a sheet's rows are followed by their titles, and a deleted one stays deleted until all are", async () => {
  const sheet = (...rows: string[]) => importUpload({ "faq.csv": ["问题;答案", ...rows].join("\n") });
  await sheet("运费？;五元。", "退货？;七天。", "发票？;可以。");
  await admin("DELETE", "/api/admin/articles/发票");
  const rows = ["发票？;可以。", "退货？;十天。", "运费？;五元。"];
  expect(await sheet(...rows)).toMatchObject({
    created: 0,
    updated: 1,
    unchanged: 1,
    skipped: [{ name: "faq.csv:2" }],
  });
  await db().article.deleteMany();
  expect(await sheet(...rows)).toMatchObject({ created: 3 });
});

test("the export imports back whole, and adds nothing to the site that it came from", async () => {
  await admin("PUT", "/api/admin/articles/Odd_Slug.v2", {
    title: "2024",
    body: "# 2024\n\n---\n{% raw %} [a](b)",
    url: "https://a.example/x",
  });
  await admin("PUT", "/api/admin/articles/退货", {
    title: "退货: 须知",
    body: "七天。",
    summary: "摘要",
    published: false,
  });
  const content = async () =>
    (await storedArticles()).map(({ slug, title, body, summary, url, published }) => ({
      slug,
      title,
      body,
      summary,
      url,
      published,
    }));
  const before = await content();
  const exported = await rawCall("GET", "/api/admin/article-export", { token: process.env.API_TOKEN });
  const upload = { "articles.zip": new Uint8Array(await exported.arrayBuffer()) };

  expect(await importUpload(upload)).toMatchObject({ created: 0 });
  await db().article.deleteMany();
  await importUpload(upload);
  expect(await content()).toEqual(before);
});

test("an upload of many pieces is previewed, previewed with a pattern, then imported", async () => {
  const files = { "noise.bin": randomBytes(900_000), "a.md": post("A", "Text.") };
  const first = await importUpload(files, { preview: "true" });
  const second = await finish(
    admin("POST", `/api/admin/imports/${first.id}/runs`, { preview: true, permalink: "https://a.example/:slug" }),
  );
  expect([first, second]).toMatchObject([
    { results: [{ title: "A", url: null }] },
    { results: [{ url: "https://a.example/a" }] },
  ]);
  await finish(admin("POST", `/api/admin/imports/${second.id}/runs`, {}));
  expect(await storedArticles()).toMatchObject([{ url: "https://a.example/a" }]);
});

test("a preview that is left is tidied away with its files after a day", async () => {
  await importUpload({ "a.md": "Text." }, { preview: "true" });
  await tidyImports();
  expect(await db().uploadChunk.count()).toBe(1);
  await db().import.updateMany({ data: { finishedAt: new Date(0) } });
  await db().upload.updateMany({ data: { createdAt: new Date(0) } });
  await tidyImports();
  expect([await db().import.count(), await db().uploadChunk.count()]).toEqual([0, 0]);
});

test.each([
  [uploadOf({}), 422, "file"],
  [uploadOf({ "a.md": "Text." }, { permalink: "https://a.example/:author" }), 422, "permalink"],
  [uploadOf({ "a.md": new Uint8Array(50 * 2 ** 20 + 1) }), 413, undefined],
])("a bad upload is refused: %#", async (form, status, field) => {
  const answer = await admin("POST", "/api/admin/imports", form);
  expect([answer.status, Object.keys(answer.body.error.fields ?? {})[0]]).toEqual([status, field]);
});
