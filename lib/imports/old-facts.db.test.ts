import { describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { zipOf } from "@/tests/support/documents";
import { finish, importUpload, importUrl, storedArticles, useImports } from "@/tests/support/imports";
import { type Served, sitemap, sitePage, startSite } from "@/tests/support/site-server";
import { runImport } from "./runs/run-import";

useDatabase();
useImports();

async function serve(pages: Record<string, Served>) {
  const site = await startSite(pages);
  onTestFinished(site.close);
  return site;
}

/** A home page and three more, imported. */
async function imported() {
  const site = await serve({
    "/sitemap.xml": sitemap("/", "/a", "/b", "/c"),
    "/": sitePage("Home", "Welcome to the shop."),
    ...Object.fromEntries(["a", "b", "c"].map((name) => [`/${name}`, sitePage(name, `Plan ${name} costs £60.`)])),
  });
  const report = await importUrl(site.url);
  return { site, report, sync: () => finish(admin("POST", `${pathOf(report)}/syncs`)) };
}

const pathOf = ({ sourceId }: any) => `/api/admin/sources/${sourceId}`;
const conflicts = async (report: any) => (await admin("GET", `${pathOf(report)}/conflicts`)).body.items;
const offered = async (report: any) =>
  (await conflicts(report))
    .filter(({ kind }: any) => kind === "removed")
    .map(({ slug }: any) => slug)
    .sort();
const settle = (report: any, keep: string) => admin("POST", `${pathOf(report)}/removals`, { keep });
const slugs = async () => (await storedArticles()).map(({ slug }) => slug);
const csv = (...rows: string[]) => ["Question,Answer", ...rows].join("\n");
const [CUT, PARKING] = ["Cut price,A haircut costs £60.", "Parking,Parking is free."];

describe("a file that is uploaded again", () => {
  test("has its vanished rows offered for removal, and no other file's", async () => {
    await importUpload({ "faq.csv": csv(CUT, PARKING), "more.csv": csv("Dogs,Dogs are welcome.") });
    const report = await importUpload({ "faq.csv": csv("Haircut price,A haircut costs £75.", PARKING) });
    expect(report).toMatchObject({
      created: 1,
      unchanged: 1,
      skipped: [{ name: "faq.csv: Cut price", reason: expect.stringContaining("offered for removal") }],
    });
    expect(await conflicts(report)).toMatchObject([{ kind: "removed", slug: "cut-price", edited: false }]);
    await settle(report, "theirs");
    const { text } = await (await newVisitor()).say("How much does a haircut cost?");
    expect([text.includes("£75"), text.includes("£60")]).toEqual([true, false]);
  });

  test.each<[string, string, string[]]>([
    ["an emptied answer", csv("Cut price,", PARKING), ["cut-price"]],
    ["no rows", csv(), ["cut-price", "parking"]],
    ["columns that cannot be read", "Name,Shift\nAnn,Late", []],
  ])("with %s offers %#", async (_trouble, sheet, wanted) => {
    await importUpload({ "faq.csv": csv(CUT, PARKING) });
    const report = await importUpload({ "faq.csv": sheet });
    expect(await offered(report)).toEqual(wanted);
    expect(await importUpload({ "faq.csv": csv(CUT, PARKING) })).toMatchObject({ unchanged: 2 });
    expect(await offered(report)).toEqual([]);
  });

  test("does not ask again of a row that was kept, and has no twin of it if it returns", async () => {
    await importUpload({ "faq.csv": csv(CUT, PARKING) });
    await settle(await importUpload({ "faq.csv": csv(PARKING) }), "mine");
    expect(await offered(await importUpload({ "faq.csv": csv(PARKING) }))).toEqual([]);
    expect(await importUpload({ "faq.csv": csv(CUT.replace("60", "75"), PARKING) })).toMatchObject({
      created: 0,
      updated: 1,
    });
  });

  test("as a zip offers the files that it lacks, but not one that moved, nor any when it is damaged", async () => {
    await importUpload({
      "site.zip": zipOf({ "a.md": "# A\n\nOne.", "b.md": "# B\n\nTwo.", "c.md": "# C\n\nThree." }),
    });
    expect(await offered(await importUpload({ "site.zip": "PK not really" }))).toEqual([]);
    const again = (text: string) => importUpload({ "site.zip": zipOf({ "a.md": "# A\n\nOne.", "new/b.md": text }) });
    expect(await offered(await again("# B\n\nTwo."))).toEqual(["c"]);
    expect(await again("# B\n\nTwo more.")).toMatchObject({ created: 0, updated: 1 });
  });

  test("is previewed with what it replaces, however far in that is", async () => {
    const rows = Array.from({ length: 30 }, (_, number) => `Question ${number},Answer ${number}.`);
    const first = {
      "faq.csv": csv(...rows, CUT, PARKING),
      "notes.md": "# Returns\n\nWithin 30 days.",
      "other.md": "Text.",
    };
    expect((await importUpload(first, { preview: "true" })).replaces).toBeNull();
    await importUpload(first);
    const before = await storedArticles();
    expect((await importUpload(first, { preview: "true" })).replaces).toBeNull();

    const second = { "faq.csv": csv(...rows, CUT.replace("60", "75")), "notes.md": "# Staff party\n\nOn Friday." };
    expect((await importUpload(second, { preview: "true" })).replaces).toMatchObject({
      changed: 2,
      missing: 1,
      items: [
        { kind: "changed", name: "faq.csv:32", texts: { after: { body: "A haircut costs £75." } } },
        {
          kind: "changed",
          title: "Returns",
          texts: { before: { body: "Within 30 days." }, after: { title: "Staff party" } },
        },
        { kind: "missing", title: "Parking" },
      ],
    });
    expect(await storedArticles()).toEqual(before);
  });
});

describe("a sync", () => {
  test.each<[string, Served]>([
    ["answers 500", { status: 500 }],
    ["redirects home", { status: 302, headers: { location: "/" } }],
  ])("where one page %s offers a deleted one, and the next removes it", async (_trouble, answer) => {
    const { site, report, sync } = await imported();
    Object.assign(site.pages, { "/a": answer, "/b": { status: 404 } });
    expect(await sync()).toMatchObject({ status: "done", partial: true, removed: 0 });
    expect(await offered(report)).toEqual(["b"]);
    expect(await sync()).toMatchObject({ partial: true, removed: 1 });
    expect(await slugs()).toEqual(["a", "c", "home"]);
    expect((await admin("GET", "/api/admin/deleted-articles")).body.items).toMatchObject([{ slug: "b" }]);
  });

  test.each<[string, Served]>([
    ["with only its heading", sitePage("b", "<div></div>")],
    ["with a script", sitePage("b", "<div></div>", '<script src="/site.js"></script>')],
    ["of every byte", ""],
    ["and says so", { status: 204 }],
  ])("offers a page that was emptied %s, until it has text again", async (_how, page) => {
    const { site, report, sync } = await imported();
    const before = site.pages["/b"]!;
    site.pages["/b"] = page;
    await sync();
    expect(await sync()).toMatchObject({ removed: 0, skipped: [{ reason: expect.stringContaining("offered") }] });
    expect(await offered(report)).toEqual(["b"]);
    site.pages["/b"] = before;
    await sync();
    expect(await offered(report)).toEqual([]);
  });

  test.each<Served>([{ status: 404 }, sitePage("Terms", "<div></div>")])(
    "offers a source's only page (%#)",
    async (answer) => {
      const site = await serve({ "/terms": sitePage("Terms", "Pay in 30 days.") });
      await importUrl(`${site.url}/terms`, { scope: "page" });
      site.pages["/terms"] = answer;
      expect(await offered(await importUrl(`${site.url}/terms`))).toEqual(["terms"]);
    },
  );

  test("offers the rows that left a sheet on the site, and removes all when the sheet is gone", async () => {
    const { site, report, sync } = await imported();
    const sheet = (body: string) => ({ body, headers: { "content-type": "text/csv" } });
    Object.assign(site.pages, { "/sitemap.xml": sitemap("/faq.csv"), "/faq.csv": sheet(csv(CUT, PARKING)) });
    await sync();
    site.pages["/faq.csv"] = sheet(csv(PARKING));
    await sync();
    expect(await offered(report)).toEqual(["cut-price"]);
    Object.assign(site.pages, { "/sitemap.xml": sitemap("/a"), "/faq.csv": { status: 404 } });
    expect(await sync()).toMatchObject({ removed: 2 });
  });

  test("gives a conflict both texts whole", async () => {
    const { site, report, sync } = await imported();
    await admin("PUT", "/api/admin/articles/a", { title: "a", body: "My text." });
    const long = `${"Some words. ".repeat(200)}It costs £75.`;
    site.pages["/a"] = sitePage("a", long);
    await sync();
    expect(await conflicts(report)).toMatchObject([
      { edited: true, mine: { body: "My text." }, theirs: { body: long } },
    ]);
  });
});

describe("a sitemap that robots.txt names", () => {
  const pages = () => ({
    "/": sitePage("Home", 'Welcome to the shop, which has been in the harbour for years. See <a href="/old">more</a>.'),
    "/old": sitePage("Old", "Only linked."),
    "/a": sitePage("a", "Only listed."),
    "/退货": sitePage("退货", "七天内。"),
  });
  const rss = "<rss><channel><title>T</title><item><title>a</title><link>ORIGIN/a</link></item></channel></rss>";
  const atom =
    '<feed xmlns="http://www.w3.org/2005/Atom"><title>T</title><entry><id>1</id><link href="ORIGIN/a"/></entry></feed>';

  test.each([
    ["/map.txt", "\ufeffORIGIN/a\r\n\r\nORIGIN/退货\r\n", ["a", "home", "退货"]],
    ["/map", "# Our pages\nORIGIN/a", ["a", "home"]],
    // A feed lists only the latest pages, so links are followed too.
    ["/rss.xml", rss, ["a", "home", "old"]],
    ["/atom.xml", atom, ["a", "home", "old"]],
  ])("is read as text or a feed, and blocks no removal: %s", async (path, map, wanted) => {
    const site = await serve({ ...pages(), "/robots.txt": `Sitemap: ORIGIN${path}`, [path]: map });
    expect(await importUrl(site.url)).toMatchObject({ partial: false });
    expect(await slugs()).toEqual(wanted);
    site.pages["/a"] = { status: 410 };
    expect(await importUrl(site.url)).toMatchObject({ removed: 1 });
  });

  test("is read on another host, for this site's pages only", async () => {
    const site = await serve(pages());
    const other = await serve({
      "/index.xml": "<sitemapindex><sitemap><loc>ORIGIN/shop.xml</loc></sitemap></sitemapindex>",
      "/shop.xml": sitemap("/a", "/own").replace("ORIGIN", site.url),
    });
    site.pages["/robots.txt"] = `Sitemap: ${other.url}/index.xml`;
    expect(await importUrl(site.url)).toMatchObject({ method: "sitemap", partial: false });
    expect(await slugs()).toEqual(["a", "home"]);
    expect(other.requests).toEqual(["/robots.txt", "/index.xml", "/shop.xml"]);
  });

  test("says so when it is a page", async () => {
    const site = await serve({ ...pages(), "/robots.txt": "Sitemap: ORIGIN/a" });
    expect((await importUrl(site.url)).skipped.slice(0, 1)).toMatchObject([
      { reason: expect.stringContaining("named as a sitemap") },
    ]);
  });
});

describe.each([
  ["now", false],
  ["by version 0.1", true],
])("a source that was removed %s, keeping its articles,", (_when, isOld) => {
  async function remove(report: any) {
    await admin("DELETE", `${pathOf(report)}?articles=keep`);
    if (isOld) await db().sourcePage.deleteMany();
  }
  const ids = async () => (await storedArticles()).map(({ id }) => id);

  test("gives the same articles when its site is imported again", async () => {
    const { site, report } = await imported();
    await admin("PUT", "/api/admin/articles/b", { title: "b", body: "My own words.", url: `${site.url}/b` });
    await remove(report);
    const before = await ids();
    Object.assign(site.pages, { "/a": sitePage("Renamed", "Now £75."), "/b": sitePage("b", "Plan b costs £75.") });
    const again = await importUrl(site.url);
    expect(again).toMatchObject({ created: 0, updated: 1, unchanged: 2 });
    expect(await ids()).toEqual(before);
    expect(await conflicts(again)).toMatchObject([{ kind: "changed", mine: { body: "My own words." } }]);
    expect((await admin("GET", "/api/admin/sources")).body.items).toMatchObject([{ articles: 4 }]);
  });

  test("gives the same articles when its files are uploaded again", async () => {
    await admin("PUT", "/api/admin/articles/terms", { title: "Terms", body: "Pay within 30 days." });
    const files = (price: string) => ({
      "faq.csv": csv(`Cut price,${price}`, PARKING),
      "hire.md": `# Hire\n\nA tandem costs ${price} a day, helmets included.`,
      "terms.md": `# Terms\n\nPay within 30 days, or ${price} is added.`,
    });
    await remove(await importUpload(files("£60")));
    const before = await ids();
    expect(await importUpload(files("£75"))).toMatchObject({ created: 0, updated: 3, unchanged: 1 });
    expect(await ids()).toEqual(before);
    expect(JSON.stringify(await storedArticles())).not.toContain("£60");
    expect((await admin("GET", "/api/admin/articles/terms")).body).toMatchObject({
      origin: "written",
      body: "Pay within 30 days.",
    });
  });

  test("loses none of them to an unrelated namesake, and brings back one that was deleted since", async () => {
    const one = { "one.zip": zipOf({ "faq.md": "We repair bicycles.", "hours.md": "We open at nine." }) };
    await remove(await importUpload(one));
    await admin("DELETE", "/api/admin/articles/hours");
    expect(await importUpload({ "two.zip": zipOf({ "faq.md": "Lessons are on Sundays." }) })).toMatchObject({
      created: 1,
    });
    expect(await importUpload(one)).toMatchObject({ created: 1, unchanged: 1 });
  });
});

describe("a site that asks for a long pause", () => {
  const busy = (after: string, status = 429) => ({ status, headers: { "retry-after": after } });
  const minutesUntil = (time: string) => Math.round((Date.parse(time) - Date.now()) / 60_000);
  const resume = async ({ id }: any) => {
    await db().import.updateMany({ data: { leaseUntil: new Date(0) } });
    return finish(Promise.resolve({ status: 202, body: { id } }));
  };

  test.each([
    ["in seconds", () => busy("1800")],
    ["as a date", () => busy(new Date(Date.now() + 1_800_000).toUTCString(), 503)],
  ])("%s is left alone until then, and the import goes on from there", async (_form, answer) => {
    const { site, sync } = await imported();
    site.pages["/b"] = answer();
    const waiting = await sync();
    expect([waiting.status, minutesUntil(waiting.waitingUntil)]).toEqual(["running", 30]);
    await runImport(waiting.id, new AbortController().signal);
    expect(site.requests.splice(0).at(-1)).toBe("/b");

    site.pages["/b"] = sitePage("b", "Plan b costs £75.");
    expect(await resume(waiting)).toMatchObject({ status: "done", updated: 1, unchanged: 3, waitingUntil: null });
    // The pause fell among the pages that are compared before any is stored.
    expect(site.requests.toSorted()).toEqual(["/", "/a", "/b", "/c", "/robots.txt"]);
  });

  test("at one page, each time, has its other pages read", async () => {
    const { site, sync } = await imported();
    site.pages["/b"] = busy("600", 503);
    let report = await sync();
    for (let pauses = 0; pauses < 3; pauses++) report = await resume(report);
    expect(report).toMatchObject({
      status: "done",
      unchanged: 3,
      skipped: [{ reason: expect.stringContaining("10 minutes") }],
    });
  });

  test("of days ends a sync and puts the next one off, and any ends a preview", async () => {
    const { site, sync } = await imported();
    site.pages["/"] = busy(String(3 * 86_400));
    expect(await sync()).toMatchObject({ status: "failed", error: expect.stringContaining("72 hours") });
    expect(minutesUntil((await admin("GET", "/api/admin/sources")).body.items[0].nextSyncAt)).toBe(3 * 1_440);
    site.pages["/"] = busy("300");
    expect(await importUrl(site.url, { preview: true })).toMatchObject({ error: expect.stringContaining("5 minutes") });
  });
});
