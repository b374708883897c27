import { expect, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk();

test("site settings are saved, and a refused form keeps what was typed @thorough", async ({ page }) => {
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings`);
  await page.getByLabel("Site name").fill("Harbour Dental");
  await page.getByRole("button", { name: "Add a fact" }).click();
  await page
    .getByLabel(/^Label/)
    .last()
    .fill("Parking");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("This cannot be empty.")).toBeVisible();
  await expect(page.getByLabel("Site name")).toHaveValue("Harbour Dental");

  await page
    .getByLabel(/^Value/)
    .last()
    .fill("Free, behind the building");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved")).toBeVisible();
  const { body } = await app.call<any>("GET", "/api/admin/settings");
  expect(body.siteName).toBe("Harbour Dental");
  expect(body.siteFacts).toContainEqual({ label: "Parking", value: "Free, behind the building" });
});
