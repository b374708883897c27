import { expect, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk();

const save = async (body: string) =>
  expect((await app.call("PUT", "/api/admin/articles/odd", { body: { title: "Odd", body } })).status).toBeLessThan(300);

test("a long table is drawn on its public page, and an edit shows on the next view", async () => {
  const table = (price: string) => `| Part | Price |\n|---|---|\n${`| Bolt | ${price} |\n`.repeat(6_000)}`;
  for (const price of ["£1", "£2"]) {
    await save(table(price));
    const views = await Promise.all([1, 2].map(() => app.call<string>("GET", "/articles/odd")));
    for (const { body } of views) expect(body.split(`<td>${price}</td>`)).toHaveLength(6_001);
  }
});

test("text nested thousands deep is saved, shown and edited @thorough", async ({ page }) => {
  await signIn(page, app);
  for (const body of [`${">".repeat(3_000)} zebra`, `${"- ".repeat(1_500)}zebra`]) {
    await save(body);
    await page.goto(`${app.url}/articles/odd`);
    await expect(page.getByRole("article")).toContainText("zebra");
    await page.goto(`${app.url}/admin/articles/edit?slug=odd`);
    await expect(page.getByRole("region", { name: "Preview" })).toContainText("zebra");
  }
});
