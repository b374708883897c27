import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { packagePath, setPackageRoot } from "@/lib/config/package-path";
import { connection, db } from "@/lib/db/database";
import { admin, call, newVisitor, signedIn } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { importUpload, storedArticles, useImports } from "@/tests/support/imports";
import { seedSampleSite } from "../seed-sample-site";
import { eraseLongDeleted } from "./erase-versions";

useDatabase();
useImports();

/** For what reads the package's own files, which `useImports` points away from. */
function withRealPackage() {
  const root = packagePath();
  setPackageRoot(process.cwd());
  onTestFinished(() => setPackageRoot(root));
}

const PATH = "/api/admin/articles/prices";
const put = (body: string, more = {}) => admin("PUT", PATH, { title: "Prices", body, ...more });
const versions = async (query = "") => (await admin("GET", `${PATH}/versions?${query}`)).body.items;
const deleted = async () => (await admin("GET", "/api/admin/deleted-articles")).body.items;
const restore = ({ slug, id }: any) => admin("POST", `/api/admin/articles/${slug}/versions/${id}/restore`);
const bodyOf = async ({ id }: any) => (await admin("GET", `${PATH}/versions/${id}`)).body.body;

describe("earlier versions", () => {
  test("are kept whatever changed the text, and a restored one is answered from", async () => {
    await importUpload({ "prices.md": "A haircut costs £10." });
    await importUpload({ "prices.md": "A haircut costs £20." });
    await put("A haircut costs £30.");
    await (await signedIn("admin")).call("PUT", PATH, { title: "Prices", body: "A haircut costs £40." });
    expect((await restore((await versions()).at(-1))).body).toMatchObject({ summary: "A haircut costs £10." });

    const kept = await versions();
    expect(kept.map(({ replacedBy }: any) => replacedBy)).toEqual(["restore", "editor", "api", "import"]);
    expect((await Promise.all(kept.map(bodyOf))).join()).toMatch(/£40.*£30.*£20.*£10/);
    expect((await (await newVisitor()).say("How much does a haircut cost?")).text).toContain("£10");
    // A restore is the owner's edit, which the same file does not undo.
    expect(await importUpload({ "prices.md": "A haircut costs £20." })).toMatchObject({ updated: 0 });
  });

  test("are not made by publishing, or by a save that changes nothing", async () => {
    await put("Text.");
    await put("Text.", { published: false });
    await admin("POST", "/api/admin/article-actions", { action: "publish", slugs: ["prices"] });
    expect(await versions()).toEqual([]);
  });

  test("are the latest 50, within 5 MB", async () => {
    await put("Text 0.");
    const change = (body: string) => db().article.updateMany({ data: { body } });
    for (let number = 1; number <= 52; number++) await change(`Text ${number}.`);
    const first = (await admin("GET", `${PATH}/versions?limit=30`)).body;
    const rest = await versions(`cursor=${first.nextCursor}`);
    expect([await bodyOf(first.items[0]), rest.length, await bodyOf(rest.at(-1))]).toEqual(["Text 51.", 20, "Text 2."]);
    for (const letter of "abcdefg") await change(letter.repeat(2 ** 20));
    expect(await versions()).toHaveLength(5);
  });

  test("belong to one article, and can be erased", async () => {
    await put("The code is 1234.");
    await put("Ask for the code.");
    const [{ id }] = await versions();
    for (const wrong of [`other/versions/${id}`, "prices/versions/x", "prices/versions/99999999999", "other/versions"])
      expect((await admin("GET", `/api/admin/articles/${wrong}`)).status, wrong).toBe(404);
    expect((await admin("GET", `${PATH}/versions?cursor=x`)).status).toBe(422);
    expect((await admin("DELETE", `${PATH}/versions`)).status).toBe(204);
    expect([await versions(), await db().article.count()]).toEqual([[], 1]);
  });

  test("come back from a backup, and go on from there", async () => {
    withRealPackage();
    const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await put("One.");
    await put("Two.");
    await writeBackup(connection(), path.join(folder, "backup"));
    await restoreBackup(connection(), path.join(folder, "backup"), true);
    await put("Three.");
    expect(await Promise.all((await versions()).map(bodyOf))).toEqual(["Two.", "One."]);
  });
});

describe("a deleted article", () => {
  test("is restored as it was, and is listed once until then", async () => {
    await put("Old.");
    await admin("DELETE", PATH);
    await put("New.", { published: false, date: "2024-03-05", url: "https://a.example/p" });
    await admin("POST", "/api/admin/article-actions", { action: "delete", slugs: ["prices"] });
    const [last, ...others] = await deleted();
    expect(others).toEqual([]);
    expect((await restore(last)).body).toMatchObject({
      body: "New.",
      published: false,
      date: "2024-03-05",
      url: "https://a.example/p",
    });
    expect(await deleted()).toEqual([]);
  });

  test("goes back to its source", async () => {
    await importUpload({ "prices.md": "A cut costs £60." });
    await admin("DELETE", PATH);
    await restore((await deleted())[0]);
    expect(await importUpload({ "prices.md": "A cut costs £75." })).toMatchObject({ created: 0, updated: 1 });
    expect(await storedArticles()).toMatchObject([{ origin: "imported", body: "A cut costs £75." }]);
  });

  test("is erased with its history after 30 days, unless it is back", async () => {
    for (const slug of ["back", "old", "recent"]) {
      for (const body of ["One.", "Two."]) await admin("PUT", `/api/admin/articles/${slug}`, { title: slug, body });
      await admin("DELETE", `/api/admin/articles/${slug}`);
      const days = slug === "recent" ? 29 : 31;
      await db().articleVersion.updateMany({
        where: { slug },
        data: { replacedAt: new Date(Date.now() - days * 86_400_000) },
      });
    }
    await restore((await deleted()).at(-1));
    await eraseLongDeleted();
    const left = await db().articleVersion.findMany({ orderBy: { id: "asc" } });
    expect(left.map(({ slug }) => slug)).toEqual(["back", "back", "recent", "recent"]);
  });

  test("is not kept if it was the sample's", async () => {
    withRealPackage();
    await seedSampleSite();
    await admin("DELETE", "/api/admin/sample-site");
    expect(await deleted()).toEqual([]);
  });
});

describe("If-Match", () => {
  const ifMatch = (tag: string, method = "PUT", address = PATH, text = "Mine.", more = {}) =>
    call(method, address, {
      token: process.env.API_TOKEN,
      headers: { "if-match": tag, ...more },
      body: method === "PUT" ? { title: "Prices", body: text } : undefined,
    });

  test("refuses a save, a restore and a deletion that would undo a change", async () => {
    await put("First.");
    const read = await admin("GET", PATH);
    expect(read.headers.get("etag")).toBe(read.body.etag);
    await put("Theirs.");
    const [{ id }] = await versions();
    for (const [method, address] of [["PUT"], ["DELETE"], ["POST", `${PATH}/versions/${id}/restore`]]) {
      expect(await ifMatch(read.body.etag, method, address)).toMatchObject({
        status: 412,
        body: { error: { code: "stale" } },
      });
    }
    expect((await admin("GET", PATH)).body.body).toBe("Theirs.");
  });

  test("refuses a save that would publish again, or bring back, what another has withdrawn", async () => {
    const { etag } = (await put("First.")).body;
    await admin("POST", "/api/admin/article-actions", { action: "unpublish", slugs: ["prices"] });
    expect((await ifMatch(etag)).status).toBe(412);
    await admin("DELETE", PATH);
    expect([(await ifMatch(etag)).status, (await ifMatch("*")).status]).toEqual([412, 412]);
  });

  test.each(["TAG", "W/TAG", '"other", TAG', "*"])("takes %s", async (form) => {
    const { etag } = (await put("First.")).body;
    expect((await ifMatch(form.replace("TAG", etag))).status).toBe(200);
  });

  test("lets one of two saves at once through, and answers a repeat as before", async () => {
    const { etag } = (await put("First.")).body;
    const send = (text: string) => ifMatch(etag, "PUT", PATH, text, { "idempotency-key": text });
    const statuses = async () => (await Promise.all(["One.", "Two."].map(send))).map(({ status }) => status);
    const first = await statuses();
    expect(first.toSorted()).toEqual([200, 412]);
    expect(await statuses()).toEqual(first);
  });
});

test("search finds the words of unpublished articles, which visitors are never given", async () => {
  const found = async (query: string) =>
    (await admin("GET", `/api/admin/articles?${query}`)).body.items.map(({ slug }: any) => slug);
  await put("Coming soon. We will rent kayaks by the hour. 我们也出租帐篷。", { published: false });
  for (const words of ["kayak", "hour kayaks", "帐篷", "帳篷"])
    expect(await found(`q=${words}`), words).toEqual(["prices"]);
  expect([await found("q=kayak&published=true"), await found("q=canoe")]).toEqual([[], []]);
  expect(JSON.stringify(await (await newVisitor()).say("Do you rent kayaks?"))).not.toContain("by the hour");
  await put("Coming soon. We will rent canoes.", { published: false });
  expect([await found("q=kayak"), await found("q=canoe&published=false")]).toEqual([[], ["prices"]]);
});
