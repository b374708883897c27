import { expect, type Page, test } from "@playwright/test";
import { pdfOf } from "@/tests/support/documents";
import { sitemap, sitePage, startSite } from "@/tests/support/site-server";
import { signIn, startHostSite, useFrontdesk } from "./support/frontdesk";
import { everyItem, say, visitorToken } from "./support/operate";
import { widgetOn } from "./support/widget";

const PAGES = {
  Delivery: "We deliver bicycles by van on Fridays.",
  Warranty: "Every frame is covered against cracks for ten years.",
  Returns: "Unused parts can be returned within 30 days.",
  Hire: "A tandem is £40 a day to hire.",
  Lessons: "Riding lessons are held on Sunday mornings.",
  Storage: "Winter storage is £12 a month.",
  Repairs: "A wheel truing costs £18, spokes included.",
};

const app = useFrontdesk({ ALLOW_PRIVATE_HOSTS: "127.0.0.1", IMPORT_DELAY_MS: "0" });
test.describe.configure({ mode: "serial" });
test.beforeEach(({ page }) => signIn(page, app));

const card = (page: Page, title: string) => page.locator("section", { hasText: title }).last();
const pathOf = (title: string) => `/help/${title.toLowerCase()}`;
const importedTitles = async () =>
  (await app.call<any>("GET", "/api/admin/articles?origin=imported")).body.items.map(({ title }: any) => title).sort();

test("a pasted address is previewed, imported, and cited in the widget with its own link", async ({ page }) => {
  const site = await startSite({
    "/sitemap.xml": sitemap(...Object.keys(PAGES).map(pathOf)),
    ...Object.fromEntries(Object.entries(PAGES).map(([title, text]) => [pathOf(title), sitePage(title, text)])),
  });
  await page.goto(`${app.url}/admin/imports`);
  await page.getByLabel("Site, page or feed").fill(`${site.url}/help`);
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(card(page, "First results").getByRole("heading", { level: 3 })).toHaveText(
    Object.keys(PAGES).slice(0, 5),
  );
  await expect(page.getByLabel("What to read")).toHaveValue("site");
  expect(await importedTitles()).toEqual([]);

  await page.getByRole("button", { name: "Import everything" }).click();
  await expect(page.getByText("Done", { exact: true })).toBeVisible();
  expect(await importedTitles()).toEqual(Object.keys(PAGES).sort());
  await page.getByRole("button", { name: "Add Phone" }).click();
  await expect(card(page, "Site facts found")).toContainText("020 7946 0123Added");

  const host = await startHostSite(app);
  await page.goto(host.url);
  const widget = widgetOn(page);
  await widget.open();
  const reply = await widget.ask("How much does a wheel truing cost?");
  await expect(reply).toContainText("£18");
  await expect(reply.getByRole("link", { name: "Repairs" })).toHaveAttribute(
    "href",
    new RegExp(`^${site.url}/help/repairs`),
  );
  const copy = await page.request.get(`${app.url}/articles/help-repairs`, { maxRedirects: 0 });
  expect(copy.headers().location).toBe(`${site.url}/help/repairs`);
  host.close();
  site.close();
});

test("of several files, the bad one is skipped with its cause and the rest go in @thorough", async ({ page }) => {
  const files = {
    "parking.md": "# Parking\n\nThere is free parking behind the shop.",
    "scan.pdf": pdfOf([]),
    "常见问题.csv": "\ufeff问题;答案\r\n可以试骑吗？;可以，请带身份证。\r\n",
  };
  await page.goto(`${app.url}/admin/imports`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
  await expect(card(page, "Skipped so far")).toContainText(/scan\.pdf.*scanned/);
  await page.getByRole("button", { name: "Import everything" }).click();
  await expect(page.getByText("Done", { exact: true })).toBeVisible();
  await expect(page.getByText("Created 2")).toBeVisible();
  await page.getByText("Skipped 1").click();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([/scan\.pdf.*scanned/]);
  await page.getByRole("link", { name: "View the articles" }).click();
  await expect(page.getByRole("main").getByRole("listitem")).toContainText(["可以试骑吗？", "Parking"]);
});

test("three visitors' miss is one gap, which closes only once it is answered @thorough", async ({ page }) => {
  for (const question of ["Do you sell gift vouchers?", "do you sell gift vouchers", "Do you sell gift vouchers?"])
    await say(app, await visitorToken(app), question);
  await page.goto(`${app.url}/admin/gaps`);
  await expect(page.getByRole("main").getByRole("listitem").first()).toHaveText(
    /Do you sell gift vouchers\?.*3 visitors/,
  );
  await page.getByRole("link", { name: "Write an article" }).click();
  await page.getByLabel("Title").fill("Presents");
  await page.getByLabel("Text", { exact: true }).fill("Come to the counter.");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The gap is still open.")).toBeVisible();
  await page.getByLabel("Text", { exact: true }).fill("We sell gift vouchers at the counter.");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The gap has closed.")).toBeVisible();
  await page.getByRole("link", { name: "Back to Review" }).click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect(page.getByText("gift vouchers")).toHaveCount(0);
});

test("the playground traces each reply, and leaves no chat or gap behind @thorough", async ({ page }) => {
  const chats = await everyItem(app, "/api/admin/conversations");
  await page.goto(`${app.url}/admin/playground`);
  for (const [question, reply] of [
    ["How much is winter storage?", "£12"],
    ["Is there a swimming pool?", "could not find a sure answer"],
  ] as const) {
    await page.getByLabel("Your question").fill(question);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("log")).toContainText(reply);
  }
  await expect(card(page, "How it got there")).toContainText("swimming pool");
  await page.getByRole("button", { name: "Show its trace" }).click();
  await expect(card(page, "How it got there")).toContainText("Storage");
  expect(await everyItem(app, "/api/admin/conversations")).toHaveLength(chats.length);
  expect(await everyItem(app, "/api/admin/gaps")).toEqual([]);
});

test("a running import shows how far it is, and can be cancelled", async ({ page }) => {
  const paths = Array.from({ length: 20 }, (_, index) => `/parts/${index}`);
  let served = 0;
  // The last page never comes.
  const part = (path: string) => (response: any) =>
    ++served < paths.length &&
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(sitePage(path, `Shelf ${path} holds spokes and rims.`));
  const site = await startSite({
    "/sitemap.xml": sitemap(...paths),
    ...Object.fromEntries(paths.map((path) => [path, part(path)])),
  });
  const { id } = (await app.call<any>("POST", "/api/admin/imports", { body: { url: `${site.url}/sitemap.xml` } })).body;
  await page.goto(`${app.url}/admin/imports/${id}`);
  await expect(page.getByText(/^[1-9]\d? of 2\d read$/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel the import" }).click();
  await expect(page.getByRole("button", { name: "Cancel the import" })).toBeHidden();
});
