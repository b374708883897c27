import { expect, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { say, visitorToken } from "./support/operate";

const app = useFrontdesk();
test.describe.configure({ mode: "serial" });
test.beforeEach(({ page }) => signIn(page, app));

test("the playground shows a reply beside its trace @thorough", async ({ page }) => {
  await page.goto(`${app.url}/admin/playground`);
  await page.getByLabel("Your question").fill("How much does a logo cost?");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("£900");
  await expect(page.locator("section", { hasText: "How it got there" })).toContainText("Pricing");
});

test("writing the answer to a gap closes it, and retires the sample @thorough", async ({ page }) => {
  for (let visitor = 0; visitor < 3; visitor++) await say(app, await visitorToken(app), "Do you sell gift vouchers?");
  await page.goto(`${app.url}/admin/gaps`);
  await expect(page.getByRole("main").getByRole("listitem").first()).toHaveText(
    /Do you sell gift vouchers\?.*3 visitors/,
  );
  await page.getByRole("link", { name: "Write an article" }).click();
  await expect(page.getByLabel("Title")).toHaveValue("Do you sell gift vouchers?");
  await page
    .getByLabel("Text", { exact: true })
    .fill("Yes, we sell **gift vouchers** at the desk.\n\n<img src=x onerror=alert(1)>");
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview.locator("strong")).toHaveText("gift vouchers");
  await expect(preview).toContainText("<img src=x");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The gap has closed.")).toBeVisible();
  await page.getByRole("link", { name: "Back to Review" }).click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect(page.getByText("gift vouchers")).toHaveCount(0);

  await page.goto(app.url);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Do you sell gift vouchers?"]);
  expect((await page.request.get(`${app.url}/articles/pricing`)).status()).toBe(404);
});

test("the sample goes in one click, and articles are unpublished together @thorough", async ({ page }) => {
  await page.goto(`${app.url}/admin/articles`);
  await page.getByRole("button", { name: "Remove the sample" }).click();
  await expect(page.getByRole("checkbox")).toHaveCount(2);
  await page.getByLabel("Select all shown").check();
  await page.getByRole("button", { name: "Unpublish", exact: true }).click();
  await expect(page.getByRole("listitem").last()).toContainText("Unpublished");
});

test("an article with a Chinese slug has a page, and one with an original redirects there @thorough", async ({
  page,
}) => {
  await app.call("PUT", "/api/admin/articles/停车", { body: { title: "停车", body: "楼后可以免费停车。" } });
  await page.goto(`${app.url}/articles/停车`);
  await expect(page.getByRole("article")).toContainText("楼后可以免费停车。");
  await app.call("PUT", "/api/admin/articles/停车", {
    body: { title: "停车", body: "楼后。", url: `${app.url}/关于` },
  });
  const response = await page.request.get(`${app.url}/articles/停车`, { maxRedirects: 0 });
  expect(response.headers().location).toBe(encodeURI(`${app.url}/关于`));
});
