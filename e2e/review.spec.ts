import { expect, type Page, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { say, visitorToken } from "./support/operate";

const app = useFrontdesk({ SAMPLE_SITE: "off" });

const ROOM = "Groups of up to twelve can have the back room for £30 an hour.";

const put = (slug: string, title: string, body: string) =>
  app.call("PUT", `/api/admin/articles/${slug}`, { body: { title, body } });
const ask = async (message: string) => say(app, await visitorToken(app), message);
const rows = (page: Page) => page.getByRole("main").locator("li:has(> button[aria-expanded])");

test.beforeEach(({ page }) => signIn(page, app));

test("a wrong reply is marked, taught and kept right by a check, which fails when its passage goes", async ({
  page,
}) => {
  await put("groups", "Groups", ROOM);
  await put("parking", "Parking", "There is free parking behind the shop.");
  for (const message of ["Who won the world cup?", "Can I rent the studio?", "can i rent the studio"])
    await ask(message);

  await page.goto(`${app.url}/admin/gaps`);
  await expect(rows(page)).toHaveText([/rent the studio.*Not answered.*2 visitors/, /world cup/]);
  await page.keyboard.press("j");
  await page.keyboard.press("d");
  await page.keyboard.press("z");
  await page.keyboard.press("r");
  await page.keyboard.press("w");
  await expect(page.getByText("Nothing to review")).toBeVisible();

  await page.getByRole("button", { name: "Marked wrong 1" }).click();
  await expect(rows(page)).toHaveText([/rent the studio/]);
  await page.keyboard.press("f");
  const dialog = page.getByRole("dialog", { name: "Fix this" });
  await dialog.getByLabel("The question").fill("Can I rent the studio?");
  await dialog.getByRole("button", { name: "Save and ask again" }).click();
  await expect(dialog.getByRole("alert")).toHaveText("Pick the passage that answers it.");
  await dialog.getByLabel("Search your pages").fill("back room");
  await dialog.getByRole("radio", { name: /£30 an hour/ }).check();
  await dialog.getByRole("button", { name: "Save and ask again" }).click();
  await expect(dialog.locator("[data-role=assistant]")).toContainText(ROOM);
  await dialog.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: "Closed" }).click();
  await expect(rows(page)).toHaveText([/rent the studio.*Fixed/, /world cup.*Right/]);

  await page.getByRole("link", { name: "Checks" }).click();
  await expect(page.getByText("1 passing, 0 failing.")).toBeVisible({ timeout: 20_000 });
  await put("groups", "Groups", "We no longer take bookings.");
  await page.goto(`${app.url}/admin`);
  await expect(page.locator("section", { hasText: "1 check is failing" })).toContainText(
    /Can I rent the studio\?.*Its passage is no longer on the page\./,
    { timeout: 20_000 },
  );
});

test("a staff reply is the draft of a fix in the inbox, and the playground teaches too @thorough", async ({ page }) => {
  const { conversationId } = await ask("Do you wrap presents?");
  await app.call("POST", `/api/admin/conversations/${conversationId}/messages`, { body: { text: "Yes, for free." } });
  await page.goto(`${app.url}/admin/inbox/${conversationId}`);
  await page.getByRole("button", { name: "Fix this" }).click();
  const dialog = page.getByRole("dialog", { name: "Fix this" });
  await dialog.getByLabel("Write the answer").check();
  await dialog.getByRole("button", { name: "Start from this staff reply" }).click();
  await dialog.getByRole("button", { name: "Save and ask again" }).click();
  await expect(dialog.locator("[data-role=assistant]")).toContainText("Yes, for free.");

  await put("dogs", "Dogs", "Dogs are welcome in the shop.");
  for (const [way, kind] of [
    ["Never answer this from that page", "Stop"],
    ["This is for a person", "Handoff"],
  ] as const) {
    await page.goto(`${app.url}/admin/playground`);
    await page.getByLabel("Your question").fill("Are dogs welcome?");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Fix this" }).click();
    await dialog.getByLabel(way).check();
    await dialog.getByRole("button", { name: "Save and ask again" }).click();
    await expect(dialog.locator("[data-role=assistant]")).toContainText(kind);
  }
});

test("checks are imported, and the common questions show what is not written @thorough", async ({ page }) => {
  await put("parking", "Parking", "There is free parking behind the shop.");
  await page.goto(`${app.url}/admin/checks`);
  await page.getByRole("button", { name: "Import" }).click();
  const buffer = Buffer.from("Question;Expect\nIs parking free?;answer\nCan I camp?;perhaps");
  await page.getByLabel("CSV, Excel or text file").setInputFiles({ name: "c.csv", mimeType: "text/csv", buffer });
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("dialog")).toContainText(/1 added.*3 “perhaps” is no outcome/);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Common questions" }).click();
  await page.getByRole("button", { name: "Run the common questions" }).click();
  const row = (text: string) => page.getByRole("listitem").filter({ hasText: text });
  await expect(row("Is there parking?")).toContainText("Passing", { timeout: 20_000 });
  await expect(row("opening hours")).toContainText("Not answered", { timeout: 20_000 });
});
