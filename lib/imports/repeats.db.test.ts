import { expect, onTestFinished, test } from "vitest";
import { admin } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { importUpload, importUrl, storedArticles, useImports } from "@/tests/support/imports";
import { type Served, sitemap, startSite } from "@/tests/support/site-server";
import { runImport } from "./runs/run-import";

useDatabase();
useImports();

const NAMES = [
  "cuts",
  "colour",
  "perms",
  "beards",
  "brows",
  "nails",
  "waxing",
  "bridal",
  "kids",
  "scalp",
  "wigs",
  "tan",
];
const PATHS = NAMES.map((name) => `/${name}`);
const bodyOf = (name: string): string => `All about ${name}.\n\nA consultation costs £10.`;
const BODIES = NAMES.toSorted().map(bodyOf);
const bodies = async (): Promise<string[]> => (await storedArticles()).map(({ body }) => body);

/** Nothing but repetition tells its chrome from its content. */
function pageOf(name: string): string {
  return `<title>${name}</title><div class="x1">Voted the friendliest salon in town</div>
    <div class="x2"><h1>${name}</h1><p>All about ${name}.</p><div class="x3">A consultation costs £10.</div></div>
    <div class="x4">Gift cards from £25 are sold at the desk</div><footer>12 Mill Lane<br>York YO1 7HH</footer>`;
}

async function serveSalon(more: Record<string, Served> = {}) {
  const pages = Object.fromEntries(NAMES.map((name) => [`/${name}`, pageOf(name)]));
  const site = await startSite({ ...pages, "/sitemap.xml": sitemap(...PATHS), ...more });
  onTestFinished(site.close);
  return site;
}

test("what a site repeats is dropped from every page, each fetched once, and the same at the next sync", async () => {
  const site = await serveSalon();
  expect(await importUrl(`${site.url}/sitemap.xml`)).toMatchObject({ created: NAMES.length, warnedCount: 0 });
  expect(await bodies()).toEqual(BODIES);
  expect(site.requests.filter((path) => PATHS.includes(path)).sort()).toEqual(PATHS.toSorted());

  Object.assign(site.pages, { "/sitemap.xml": sitemap("/new", ...PATHS.toReversed()), "/new": pageOf("new") });
  site.pages["/perms"] = { status: 500 };
  expect(await importUrl(`${site.url}/sitemap.xml`)).toMatchObject({ created: 1, updated: 0 });
});

test.each([3, 10])("and after a restart at page %i", async (stopAt) => {
  const stopping = new AbortController();
  let served = 0;
  const counted = NAMES.map((name): [string, Served] => [
    `/${name}`,
    (response) => {
      if (++served === stopAt) stopping.abort();
      response.writeHead(200, { "content-type": "text/html" }).end(pageOf(name));
    },
  ]);
  const site = await serveSalon(Object.fromEntries(counted));
  const { id } = (await admin("POST", "/api/admin/imports", { url: `${site.url}/sitemap.xml` })).body;
  await runImport(id, stopping.signal);
  expect((await bodies()).length).toBeLessThan(NAMES.length);
  await runImport(id, new AbortController().signal);
  expect(await bodies()).toEqual(BODIES);
});

test("a saved site is compared too, and its footer's address is offered", async () => {
  const report = await importUpload(Object.fromEntries(NAMES.map((name) => [`${name}.html`, pageOf(name)])));
  expect(await bodies()).toEqual(BODIES);
  expect(report.facts).toEqual([{ label: "Address", value: "12 Mill Lane, York YO1 7HH" }]);
});
