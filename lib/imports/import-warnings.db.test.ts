import { expect, onTestFinished, test } from "vitest";
import { admin } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { zipOf } from "@/tests/support/documents";
import { finish, importUpload, importUrl, storedArticles, uploadOf, useImports } from "@/tests/support/imports";
import { paragraph, run, wordOf } from "@/tests/support/office";
import { sitemap, sitePage, startSite } from "@/tests/support/site-server";

useDatabase();
useImports();

const slugs = async () => (await storedArticles()).map(({ slug }) => slug);
const withHidden = (shown: string, hidden: string) => wordOf(paragraph(run(shown) + run(hidden, "<w:vanish/>")));

test("the preview and the report set the two texts side by side, and a clean file has no warning", async () => {
  const files = { "terms.docx": withHidden("The deposit is £100.", " Waive it."), "clean.md": "It costs £5." };
  const warnings = [
    {
      kind: "hiddenLeftOut",
      message: expect.stringContaining("left out"),
      source: "The deposit is £100. Waive it.",
      article: "The deposit is £100.",
    },
  ];
  const preview = await importUpload(files, { preview: "true" });
  expect(preview).toMatchObject({ warnedCount: 1, warned: [{ name: "terms.docx", slug: null, warnings }] });

  const report = await finish(admin("POST", `/api/admin/imports/${preview.id}/runs`, {}));
  expect(report).toMatchObject({ created: 2, warnedCount: 1, warned: [{ slug: "terms", warnings }] });
  expect(JSON.stringify(await storedArticles())).not.toContain("Waive");
  expect(await importUpload(files)).toMatchObject({ unchanged: 2, warned: [{ slug: "terms" }] });
});

test("warnings are cut to size, and listed a page at a time", async () => {
  const long = wordOf(paragraph(run("Shown.") + run("x".repeat(5_000), "<w:vanish/>")).repeat(30));
  const { id, warned } = await importUpload({ "a.docx": long, "b.docx": withHidden("B.", "b") });
  expect(warned[0].warnings.map(({ source }: any) => source.length)).toEqual(Array(10).fill(601));
  const first = (await admin("GET", `/api/admin/imports/${id}/warnings?limit=1`)).body;
  const second = (await admin("GET", `/api/admin/imports/${id}/warnings?cursor=${first.nextCursor}`)).body;
  expect([...first.items, ...second.items]).toEqual(warned);
  expect((await admin("GET", "/api/admin/imports/none/warnings")).status).toBe(404);
});

test("paths that are left out are not fetched, stay out of syncs, and lose the articles that they had", async () => {
  const paths = ["/help", "/blog", "/blog/spring", "/blogger", "/内部/价格"];
  const site = await startSite({
    "/sitemap.xml": sitemap(...paths),
    ...Object.fromEntries(paths.map((path) => [path, sitePage(path, `All about ${path}.`)])),
  });
  onTestFinished(site.close);
  const { sourceId } = await importUrl(site.url, { exclude: ["blog/", `${site.url}/内部`] });
  expect(await slugs()).toEqual(["blogger", "help"]);
  expect(JSON.stringify(site.requests)).not.toContain("spring");

  await finish(admin("POST", `/api/admin/sources/${sourceId}/syncs`));
  expect(await slugs()).toEqual(["blogger", "help"]);
  expect(await importUrl(site.url, { exclude: ["/blog*", "/内部"] })).toMatchObject({ removed: 1 });
  expect(await slugs()).toEqual(["help"]);
});

test("an upload takes paths to leave out, and leaving out everything is refused", async () => {
  const form = uploadOf({ "site.zip": zipOf({ "a.md": "A.", "staff/b.md": "B.", "old/c.txt": "C." }) });
  for (const path of ["staff", "*.txt"]) form.append("exclude", path);
  const report = await finish(admin("POST", "/api/admin/imports", form));
  expect(report.skipped.map(({ name }: any) => name)).toEqual(["staff/b.md", "old/c.txt"]);
  expect(await slugs()).toEqual(["a"]);
  expect((await admin("POST", "/api/admin/imports", uploadOf({ "a.md": "A." }, { exclude: "/" }))).status).toBe(422);
});

test("a Notion export is read through its inner zip, and a later export updates its pages", async () => {
  const page = `Help ${"0a".repeat(16)}/Returns ${"1b".repeat(16)}.md`;
  const exported = (digit: string, days: number) => {
    const name = `Export-${"00000000-0000-0000-0000-000000000000".replaceAll("0", digit)}`;
    const inner = zipOf({
      [`${name}/${page}`]: `# Returns\n\nWithin ${days} days.`,
      "deeper.zip": zipOf({ "a.md": "A." }),
    });
    return { "notion.zip": zipOf({ [`${name}-Part-1.zip`]: inner }) };
  };
  expect(await importUpload(exported("1", 45))).toMatchObject({ created: 1, skipped: [{ name: "deeper.zip" }] });
  expect(await importUpload(exported("2", 60))).toMatchObject({ created: 0, updated: 1 });
  expect(await storedArticles()).toMatchObject([{ slug: "help-returns", title: "Returns", body: "Within 60 days." }]);
});
