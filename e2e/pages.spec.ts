import { expect, test } from "@playwright/test";
import { signIn, startHostSite, useFrontdesk } from "./support/frontdesk";
import { say, visitorToken } from "./support/operate";
import { widgetOn } from "./support/widget";
import { expectAccessible } from "./support/widget-site";

const app = useFrontdesk({ SAMPLE_SITE: "off" });
const ROOMS = "| Room | Seats |\n| --- | --- |\n| **Garden room** | 40 |\n| Main hall | 120 |";
let site: Awaited<ReturnType<typeof startHostSite>>;

test.use({ reducedMotion: "reduce" });
test.beforeAll(async () => {
  site = await startHostSite(app);
  const articles = [
    { slug: "rooms", title: "Rooms", url: `${site.url}/rooms/`, body: ROOMS },
    {
      slug: "floor",
      title: "A new floor",
      url: `${site.url}/news/floor`,
      date: "2021-04-06",
      body: "The garden room has an oak floor.",
    },
    { slug: "move", title: "Our move", url: `${site.url}/diary/move`, body: "We have left Mill Lane." },
  ];
  for (const body of articles) await app.call("PUT", `/api/admin/articles/${body.slug}`, { body });
});
test.afterAll(() => site.close());

test("a stop shows passages as cards: to the visitor, after a reload, and to staff", async ({ page }) => {
  await page.goto(site.url);
  const widget = widgetOn(page);
  await widget.open();
  const reply = await widget.ask("Does the garden room have a piano?");
  await expect(reply).toHaveAttribute("data-kind", "stop");
  const cards = reply.getByRole("list", { name: widget.t.mayHelp }).getByRole("link");
  await expect(cards.filter({ hasText: "A new floor" })).toHaveText(/6 April 2021.*has an oak floor/);
  await expect(cards.filter({ hasText: "Rooms" })).toHaveText(/^[^|*]*Garden room · [^|*]*40[^|*]*$/);
  await expect(reply.getByRole("link")).toHaveCount(await cards.count());
  await expectAccessible(page, "frontdesk-widget");

  await page.reload();
  await page.waitForFunction(() => "Frontdesk" in window);
  await page.evaluate(() => (window as any).Frontdesk.open());
  const opening = page.context().waitForEvent("page");
  await cards.filter({ hasText: "A new floor" }).click();
  await expect(await opening).toHaveURL(/\/news\/floor/);

  await signIn(page, app);
  const [{ id }] = (await app.call<any>("GET", "/api/admin/conversations")).body.items;
  await page.goto(`${app.url}/admin/inbox/${id}`);
  await expect(page.getByRole("list", { name: "Passages shown" })).toContainText("has an oak floor");
});

test("an admin corrects a path, the next reply follows, and the correction is undone", async ({ page }) => {
  const replyText = async () => (await say(app, await visitorToken(app), "Our move")).reply.text;
  await signIn(page, app);
  await page.goto(`${app.url}/admin/articles/edit?slug=move`);
  await page.getByLabel("Date", { exact: true }).fill(new Date().toISOString().slice(0, 10));
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved")).toBeVisible();
  expect(await replyText()).not.toContain("dated");

  await page.getByLabel("Apply to").selectOption("/diary");
  await page.getByLabel("Treat as").selectOption("post");
  await page.getByRole("button", { name: "Correct" }).click();
  await expect(page.getByText("Corrected for everything under /diary.")).toBeVisible();
  expect(await replyText()).toContain("From a page dated");

  await page.goto(`${app.url}/admin/articles`);
  const row = page.getByRole("listitem").filter({ hasText: "Our move" });
  await expect(row).toContainText("Post");
  await page.getByText("Corrections of standing (1)").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Undo the correction of /diary" }).click();
  await expect(row).toContainText("Own page");
});
