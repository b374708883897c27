import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk({ SAMPLE_SITE: "off" });
test.beforeEach(({ page }) => signIn(page, app));

const text = (page: Page) => page.getByLabel("Text", { exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const put = (slug: string, body: string) =>
  app.call("PUT", `/api/admin/articles/${slug}`, { body: { title: slug, body } });
const read = async (slug: string) => (await app.call<any>("GET", `/api/admin/articles/${slug}`)).body;

async function expectDiff(page: Page, removed: string, added: string) {
  // The first of each is the legend.
  await expect(page.locator("del").nth(1)).toHaveText(removed);
  await expect(page.locator("ins").nth(1)).toHaveText(added);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("Back asks before it discards an article, and a save moves the summary @thorough", async ({ page }) => {
  await put("cuts", "A cut costs £60.");
  await page.goto(`${app.url}/admin/articles`);
  await page.getByRole("link", { name: /cuts/ }).click();
  await text(page).fill("A cut costs £75.");
  for (let tries = 0; tries < 2; tries++) {
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => history.back());
    await (await asked).dismiss();
    await expect(page).toHaveURL(/edit\?slug=cuts/);
    await expect(text(page)).toHaveValue("A cut costs £75.");
  }
  await button(page, "Save").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: /cuts/ })).toContainText("A cut costs £75.");

  await page.getByRole("link", { name: /cuts/ }).click();
  await text(page).fill("Not wanted.");
  page.once("dialog", (question) => question.accept());
  await page.goBack();
  await expect(page.getByRole("link", { name: /cuts/ })).toBeVisible();
});

test("a stale save shows the difference, and what it replaces can be restored @thorough", async ({ page }) => {
  await put("hire", "A tandem is £40 a day.");
  await page.goto(`${app.url}/admin/articles/edit?slug=hire`);
  await text(page).fill("A tandem is £45 a day.");
  await put("hire", "A tandem is £50 a day.");
  await button(page, "Save").click();
  await expectDiff(page, "50", "45");
  expect((await read("hire")).body).toContain("£50");
  await button(page, "Save mine over it").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await button(page, "History").click();
  await expectDiff(page, "50", "45");
  await button(page, "Restore this version").click();
  await expect(text(page)).toHaveValue("A tandem is £50 a day.");

  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await button(page, "Recently deleted").click();
  await button(page, "Restore").click();
  await expect(page.getByText("No deleted article is left.")).toBeVisible();
  expect((await read("hire")).body).toContain("£50");
});

test("an upload shows what it replaces, and then what is left to decide @thorough", async ({ page }) => {
  async function preview(...rows: string[]) {
    await page.goto(`${app.url}/admin/imports`);
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Choose files").click();
    const buffer = Buffer.from(["Question,Answer,Slug", ...rows].join("\n"));
    await (await chooser).setFiles({ name: "faq.csv", mimeType: "text/csv", buffer });
  }
  async function confirm() {
    await button(page, "Import everything").click();
    await expect(page.getByText("Done", { exact: true })).toBeVisible();
  }
  const opening = "We have stored bicycles for years. ".repeat(30);
  await preview(`storage,${opening}It is £12 a month.,storage`, "Dogs?,Yes.,dogs", "Cats?,Yes.,cats");
  await confirm();
  await put("storage", `${opening}It is £14 a month.`);
  await preview(`storage,${opening}It is £15 a month.,storage`);
  await expect(page.getByText("It no longer has 2 articles")).toBeVisible();
  await expectDiff(page, "14", "15");
  await confirm();
  await button(page, "3 to decide").click();
  await expectDiff(page, "14", "15");
  await button(page, "Delete them all").click();
  await expect(page.getByRole("dialog").getByRole("heading", { level: 3 })).toHaveText(["storage"]);
});
