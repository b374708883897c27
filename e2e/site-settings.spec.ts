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

const settings = async () => (await app.call<any>("GET", "/api/admin/settings")).body;
const otherAdminSaves = (body: object) => app.call("PATCH", "/api/admin/settings", { body });

test("a second save does not undo another admin's, and leaving with changes asks first @thorough", async ({ page }) => {
  const save = async () => {
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("Saved")).toBeVisible();
  };
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/booking`);
  await page.getByRole("switch").first().click();
  await save();
  expect((await settings()).bookingEnabled).toBe(false);
  await otherAdminSaves({ bookingEnabled: true });
  await page.getByLabel("Scheduling link").fill("https://example.com/diary");
  await save();
  expect(await settings()).toMatchObject({ bookingEnabled: true, schedulingLink: "https://example.com/diary" });

  await page.goto(`${app.url}/admin/settings/site`);
  await page.getByLabel("Site name").fill("Quay Dental");
  await otherAdminSaves({ timeZone: "Asia/Tokyo" });
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await page.getByRole("link", { name: "Home" }).click();
  expect(await asked).toBe("Leave without saving your changes?");
  await save();
  expect(await settings()).toMatchObject({ siteName: "Quay Dental", timeZone: "Asia/Tokyo" });
});

test("words are refused as an origin, and a failed sign-out says so @thorough", async ({ page }) => {
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/install`);
  await page.getByPlaceholder("https://www.example.com").fill("my shop");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Use a site's address")).toBeVisible();
  expect((await settings()).allowedOrigins).toEqual([]);

  await page.route("**/api/auth/signout", (route) => route.fulfill({ status: 503, json: { error: {} } }));
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByText("You are still signed in")).toBeVisible();
});

test("a retention period says what it will erase before it is saved @thorough", async ({ page }) => {
  await signIn(page, app);
  await page.route("**/privacy/expiring?days=365", (route) =>
    route.fulfill({ json: { conversations: 10_000, bookings: 2, leads: 0 } }),
  );
  await page.goto(`${app.url}/admin/settings/privacy`);
  await page.getByRole("switch").click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toContainText("Chats: 10000+. Bookings: 2. Messages left: 0.");
  expect((await settings()).retentionDays).toBeNull();
  await page.getByRole("button", { name: "Save and erase" }).click();
  await expect.poll(async () => (await settings()).retentionDays).toBe(365);
});
