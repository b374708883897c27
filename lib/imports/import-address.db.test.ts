import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { gbkOf, pdfOf } from "@/tests/support/documents";
import { finish, importUrl, storedArticles, useImports } from "@/tests/support/imports";
import { type Served, sitemap, sitePage, startSite } from "@/tests/support/site-server";
import { runImport } from "./runs/run-import";
import { startDueSyncs } from "./sources/sync-source";

useDatabase();
useImports();

async function serve(pages: Record<string, Served>) {
  const site = await startSite(pages);
  onTestFinished(site.close);
  return site;
}

const moved = (location: string, status = 301) => ({ status, headers: { location } });
const links = (...paths: string[]) =>
  `<ul>${paths.map((path) => `<li><a href="${path}">Read ${path}</a>`).join("")}</ul>`;
const slugs = async () => (await storedArticles()).map(({ slug }) => slug);
const reasons = (report: any) =>
  Object.fromEntries(report.skipped.map(({ name, reason }: any) => [new URL(name).pathname, reason]));

describe("a first import", () => {
  test("follows robots.txt to a sitemap index, and answers with the original link", async () => {
    const site = await serve({
      "/robots.txt": "User-agent: *\nDisallow: /staff\nSitemap: ORIGIN/maps/index.xml",
      "/maps/index.xml": "<sitemapindex><sitemap><loc>ORIGIN/maps/a.xml.gz</loc></sitemap></sitemapindex>",
      "/maps/a.xml.gz": (response) =>
        response.end(
          gzipSync(sitemap("/returns", "/staff/pay", "/hidden", "/quiet", "/app").replaceAll("ORIGIN", site.url)),
        ),
      "/": sitePage("Help", links("/returns", "/unlisted")),
      "/returns": sitePage(
        "Returns",
        "You can return a helmet within 30 days.",
        '<meta name="date" content="2024-03-05">',
      ),
      "/hidden": sitePage("Hidden", "Text.", '<meta name="ROBOTS" content="NOINDEX">'),
      "/quiet": { body: sitePage("Quiet", "Text."), headers: { "x-robots-tag": "noindex" } },
      "/app": '<div id="root"></div><script src="/app.js"></script>',
    });
    const report = await importUrl(site.url);

    expect(report).toMatchObject({
      status: "done",
      created: 1,
      method: "sitemap",
      facts: [{ label: "Phone", value: "020 7946 0123" }],
    });
    expect(reasons(report)).toEqual({
      "/": expect.stringContaining("listing"),
      "/staff/pay": expect.stringContaining("robots.txt"),
      "/hidden": expect.stringContaining("noindex"),
      "/quiet": expect.stringContaining("noindex"),
      "/app": expect.stringContaining("JavaScript"),
    });
    expect(site.requests).not.toContain("/staff/pay");
    expect(await storedArticles()).toMatchObject([{ slug: "returns", sourceDate: new Date("2024-03-05T12:00:00Z") }]);
    expect((await admin("GET", "/api/admin/settings")).body.siteFacts).toEqual([]);
    const reply = await (await newVisitor()).say("Can I return a helmet?");
    expect(reply.citations).toMatchObject([{ title: "Returns", url: `${site.url}/returns` }]);
  });

  test("records what a page says it is, also when only that has changed", async () => {
    const post = '<script type="application/ld+json">{"@type": "BlogPosting"}</script>';
    const pages = { "/hello": sitePage("Hello", "We have a new roof.") };
    const site = await serve(pages);
    await importUrl(`${site.url}/hello`);
    expect((await admin("GET", "/api/admin/articles/hello")).body.standing).toBe("own");
    pages["/hello"] = sitePage("Hello", "We have a new roof.", post);
    await importUrl(`${site.url}/hello`);
    expect((await admin("GET", "/api/admin/articles/hello")).body.standing).toBe("post");
  });

  test("follows links under the path, and stores each page once", async () => {
    const returns = sitePage("Returns", "Within 30 days.");
    const spellings = [
      "returns/",
      "returns?utm_source=x#top",
      "returns/index.html",
      "old",
      "print",
      "Returns",
      "refresh",
    ];
    const site = await serve({
      "/help/": sitePage("Help", links("returns", ...spellings, "terms.pdf", "photo.jpg", "/shop", "/helpful")),
      "/help/returns": returns,
      "/help/Returns": returns,
      "/help/old": moved("/help/returns"),
      "/help/refresh": '<meta http-equiv="refresh" content="0; url=returns">',
      "/help/print": sitePage("Returns", "To print.", '<link rel="canonical" href="/help/returns">'),
      "/help/terms.pdf": { body: pdfOf([[11, "Our terms apply."]]), headers: { "content-type": "application/pdf" } },
    });
    expect(await importUrl(`${site.url}/help/`)).toMatchObject({ created: 2, method: "links" });
    expect(await importUrl(`${site.url}/help/returns`)).toMatchObject({ created: 0, unchanged: 1 });
    expect(await slugs()).toEqual(["help-returns", "help-terms"]);
    expect(site.requests.filter((path) => /shop|helpful|photo/.test(path))).toEqual([]);
  });

  test("reads a GBK page whose charset stands only in a meta tag", async () => {
    const head = `<meta http-equiv="Content-Type" content="text/html; charset=gb2312"><title>退货政策</title>`;
    const site = await serve({
      "/退货": { body: gbkOf(`<html><head>${head}</head><body><p>七天内可以退货。</p></body></html>`) },
    });
    await importUrl(`${site.url}/退货`);
    expect(await storedArticles()).toMatchObject([
      { slug: "退货", title: "退货政策", body: "七天内可以退货。", locale: "zh" },
    ]);
  });

  test("takes a feed's whole entries as they are, and completes teasers from their pages", async () => {
    const item = (name: string, text: string) =>
      `<item><title>${name} &amp; co</title><link>ORIGIN/${name}</link>${text}</item>`;
    const feed = (...items: string[]) =>
      `<rss xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>News</title>${items.join("")}</channel></rss>`;
    const site = await serve({
      "/feed": feed(
        item("whole", '<content:encoded><![CDATA[<p>All of <a href="/it">it</a>.</p>]]></content:encoded>'),
        item("teased", "<description>The start…</description>"),
      ),
      "/teased": sitePage("Teased", "The start and the end."),
      "/atom.xml": `<feed xmlns="http://www.w3.org/2005/Atom"><title>T</title><entry><id>1</id><title>Note</title>
        <updated>2024-03-05T09:00:00Z</updated><content>1 &lt; 2</content></entry></feed>`,
    });
    await importUrl(`${site.url}/feed`);
    await importUrl(`${site.url}/atom.xml`);
    expect(await storedArticles()).toMatchObject([
      { title: "Note", body: "1 < 2", url: null, sourceDate: new Date("2024-03-05T09:00:00Z") },
      { title: "teased & co", body: "The start and the end.", url: `${site.url}/teased` },
      { title: "whole & co", body: `All of [it](${site.url}/it).` },
    ]);
    site.pages["/feed"] = feed(item("newer", "<description>News.</description>"));
    expect(await importUrl(`${site.url}/feed`)).toMatchObject({ created: 1, removed: 0 });
  });

  test("skips each bad page with its cause", async () => {
    const inside = await serve({ "/": sitePage("Secret", "Internal.") });
    const site = await serve({
      "/sitemap.xml": sitemap("/loop", "/huge", "/bomb", "/away", "/broken"),
      "/": sitePage("Home", "Welcome to the shop."),
      "/loop": moved("/loop"),
      "/huge": (response) => response.writeHead(200, { "content-length": 2 ** 30 }).write("<"),
      "/bomb": { body: gzipSync(Buffer.alloc(21 * 2 ** 20)), headers: { "content-encoding": "gzip" } },
      "/away": moved(inside.url),
      "/broken": { status: 500 },
    });
    withEnvironment({ ALLOW_PRIVATE_HOSTS: [new URL(site.url).host] });
    const report = await importUrl(site.url);
    expect(report).toMatchObject({ status: "done", created: 1, partial: true });
    expect(Object.values(reasons(report))).toEqual(
      ["10 times", "20 MB", "20 MB", "elsewhere", "HTTP 500"].map((cause) => expect.stringContaining(cause)),
    );

    expect(await importUrl(`${site.url}/away`)).toMatchObject({
      status: "failed",
      error: expect.stringContaining("private address"),
    });
    expect((await admin("POST", "/api/admin/imports", { url: inside.url })).body.error.fields.url).toContain(
      "ALLOW_PRIVATE_HOSTS",
    );
    expect(inside.requests).toEqual([]);
  });

  test.each(["", "ftp://127.0.0.1/", "file:///notes.txt", "http://ann:secret@127.0.0.1/", "not an address"])(
    "refuses %j",
    async (url) => {
      expect(await admin("POST", "/api/admin/imports", { url })).toMatchObject({
        status: 422,
        body: { error: { fields: { url: expect.any(String) } } },
      });
    },
  );
});

describe("a job", () => {
  const names = Array.from({ length: 50 }, (_, number) => `/page-${number}`);
  const manyPages = () =>
    serve({
      "/sitemap.xml": sitemap(...names),
      ...Object.fromEntries(names.map((name) => [name, sitePage(name, `About ${name}.`)])),
    });

  /** Calls `interrupt` while the forty-fifth page is being fetched. */
  async function interrupted(interrupt: (id: string, stopping: AbortController) => unknown) {
    const site = await manyPages();
    const { id } = (await admin("POST", "/api/admin/imports", { url: site.url })).body;
    const stopping = new AbortController();
    site.pages["/page-44"] = async (response) => {
      site.pages["/page-44"] = sitePage("Late", "Text.");
      await interrupt(id, stopping);
      response.writeHead(200, { "content-type": "text/html" }).end(sitePage("Late", "Text."));
    };
    await runImport(id, stopping.signal);
    return { site, id, report: (await admin("GET", `/api/admin/imports/${id}`)).body };
  }

  test("previews five articles and stores none until it is confirmed", async () => {
    const site = await manyPages();
    const preview = await importUrl(site.url, { preview: true });
    expect(preview).toMatchObject({ status: "done", created: 0, options: { scope: "site", syncHours: 24 } });
    expect(preview.results.map(({ title }: any) => title)).toEqual(names.slice(0, 5));
    expect(site.requests).not.toContain("/page-20");
    expect(await slugs()).toEqual([]);
    expect(await finish(admin("POST", `/api/admin/imports/${preview.id}/runs`, {}))).toMatchObject({ created: 50 });
    expect((await admin("POST", `/api/admin/imports/${preview.id}/runs`, {})).status).toBe(404);
  });

  test("goes on from where it was stopped", async () => {
    const { site, id, report } = await interrupted((_id, stopping) => stopping.abort());
    expect(report).toMatchObject({ status: "running", total: 51 });
    expect(await finish(Promise.resolve({ status: 202, body: { id } }))).toMatchObject({
      status: "done",
      created: 50,
      unchanged: 0,
    });
    expect(site.requests.filter((path) => path === "/page-3")).toHaveLength(1);
  });

  test("stores nothing once it is cancelled", async () => {
    const { report } = await interrupted((id) => admin("DELETE", `/api/admin/imports/${id}`));
    expect(report).toMatchObject({ status: "failed", cancelled: true, created: (await slugs()).length });
    expect(report.created).toBeLessThan(45);
  });
});

describe("a sync", () => {
  async function imported() {
    const site = await serve({
      "/": sitePage("Help", links("/a", "/b", "/c")),
      ...Object.fromEntries(["a", "b", "c"].map((name) => [`/${name}`, sitePage(name, `Old ${name}.`)])),
    });
    const path = `/api/admin/sources/${(await importUrl(site.url)).sourceId}`;
    const conflicts = async () => (await admin("GET", `${path}/conflicts`)).body.items;
    const choose = async (keep: string) => {
      for (const { id } of await conflicts()) await admin("POST", `${path}/conflicts`, { pageId: id, keep });
    };
    return { site, path, conflicts, choose, sync: () => finish(admin("POST", `${path}/syncs`)) };
  }
  const bodies = async () => (await storedArticles()).map(({ body }) => body);

  test("shows one page changed and another removed", async () => {
    const { site, sync } = await imported();
    expect(await sync()).toMatchObject({ created: 0, updated: 0, removed: 0, unchanged: 3 });
    Object.assign(site.pages, {
      "/": sitePage("Help", links("/a")),
      "/a": sitePage("a", "New a."),
      "/b": { status: 404 },
    });
    expect(await sync()).toMatchObject({ status: "done", created: 0, updated: 1, removed: 1 });
    expect(await bodies()).toEqual(["New a.", "Old c."]);
  });

  const everywhere = (answer: Served) => ({ "/": answer, "/a": answer, "/b": answer, "/c": answer, "*": answer });
  test.each<[string, Record<string, Served>, string]>([
    ["is down", everywhere({ status: 503 }), "failed"],
    ["drops every connection", everywhere((response) => response.destroy()), "failed"],
    ["has lost every page", everywhere({ status: 404 }), "failed"],
    ["shows one notice at every address", everywhere(sitePage("Maintenance", "Back soon.")), "failed"],
    [
      "sends everyone to sign in",
      { ...everywhere(moved("/login", 302)), "/login": '<form><input name="a"></form>' },
      "failed",
    ],
    ["fails on one page", { "/a": { status: 500 }, "/b": { status: 404 } }, "done"],
    [
      "cuts its sitemap short",
      { "/robots.txt": "Sitemap: ORIGIN/s.xml", "/s.xml": sitemap("/a").slice(0, -9), "/b": { status: 404 } },
      "done",
    ],
  ])("changes nothing when the site %s", async (_trouble, pages, status) => {
    const { site, sync } = await imported();
    Object.assign(site.pages, pages);
    expect(await sync()).toMatchObject({ status, created: 0, updated: 0, removed: 0 });
    expect(await bodies()).toEqual(["Old a.", "Old b.", "Old c."]);
  });

  async function disputed() {
    const source = await imported();
    for (const slug of ["a", "b"])
      await admin("PUT", `/api/admin/articles/${slug}`, { title: slug, body: `My ${slug}.` });
    await admin("DELETE", "/api/admin/articles/c");
    Object.assign(source.site.pages, { "/a": sitePage("a", "New a."), "/b": { status: 410 } });
    const report = await source.sync();
    expect(report).toMatchObject({ created: 0, updated: 0, removed: 0 });
    expect(Object.values(reasons(report)).join()).toMatch(/edited here.*edited here.*deleted here/);
    expect(await bodies()).toEqual(["My a.", "My b."]);
    expect((await source.conflicts()).map(({ kind }: any) => kind)).toEqual(["changed", "removed", "deleted"]);
    return source;
  }

  test("lets the owner keep their changes, and asks again only when the page changes again", async () => {
    const { site, choose, conflicts, sync } = await disputed();
    await choose("mine");
    await sync();
    expect(await conflicts()).toEqual([]);
    expect(await storedArticles()).toMatchObject([{ body: "My a." }, { body: "My b.", origin: "written" }]);
    site.pages["/a"] = sitePage("a", "Newer a.");
    await sync();
    expect(await conflicts()).toMatchObject([{ mine: { excerpt: "My a." }, theirs: { excerpt: "Newer a." } }]);
  });

  test("lets the owner take the site's side", async () => {
    const { choose, sync } = await disputed();
    await choose("theirs");
    expect(await bodies()).toEqual(["New a.", "Old c."]);
    expect(await sync()).toMatchObject({ unchanged: 2, updated: 0 });
  });

  test("does not publish what the owner unpublished", async () => {
    const { site, sync } = await imported();
    await db().article.update({ where: { slug: "a" }, data: { published: false } });
    site.pages["/a"] = sitePage("a", "New a.");
    await sync();
    expect((await storedArticles())[0]).toMatchObject({ body: "New a.", published: false });
  });

  test("starts once when it is due, unless it is on demand only", async () => {
    const { path } = await imported();
    const running = () => db().import.count({ where: { status: "running" } });
    await startDueSyncs();
    expect(await running()).toBe(0);
    await db().source.updateMany({ data: { nextSyncAt: new Date(0) } });
    await Promise.all([startDueSyncs(), startDueSyncs()]);
    expect(await running()).toBe(1);
    await admin("PATCH", path, { syncHours: null });
    expect((await admin("GET", "/api/admin/sources")).body.items).toMatchObject([
      { articles: 3, syncHours: null, nextSyncAt: null },
    ]);
  });

  test.each([
    ["keep", 3],
    ["delete", 0],
  ])("removing the source can %s its articles", async (articles, left) => {
    const { path } = await imported();
    await admin("DELETE", `${path}?articles=${articles}`);
    expect(await slugs()).toHaveLength(left);
    expect((await admin("GET", "/api/admin/sources")).body.items).toEqual([]);
  });
});
