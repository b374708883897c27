import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { signIn, startHostSite, useFrontdesk } from "./support/frontdesk";
import { everyItem, say, visitorToken } from "./support/operate";
import { widgetOn } from "./support/widget";

const app = useFrontdesk({ SAMPLE_SITE: "off" });

test.beforeEach(async ({ page }) => {
  await signIn(page, app);
  const ids = (await everyItem(app, "/api/admin/waiting")).map(({ id }: any) => id);
  await app.call("POST", "/api/admin/handlings", { body: { conversationIds: ids, leadIds: ids } });
});

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const rowsOf = (page: Page) => page.getByRole("list", { name: "Conversations" }).getByRole("listitem");
const boxOf = (page: Page) => page.getByRole("textbox", { name: "Your reply" });
const stillWaiting = async () => (await everyItem(app, "/api/admin/waiting")).map(({ id }: any) => id);

async function threeWait() {
  const ids: string[] = [];
  while (ids.length < 3) ids.push((await say(app, await visitorToken(app), "talk to a person")).conversationId);
  return ids;
}

async function clickTwiceSlowly(page: Page, settled: () => Promise<void>) {
  await button(page, "Mark handled")
    .first()
    .click({ position: { x: 10, y: 10 } });
  await settled();
  await page.mouse.down();
  await page.mouse.up();
}

test("staff are told whether the visitor is there, and what became of each reply @thorough", async ({
  page,
  browser,
}) => {
  const host = await startHostSite(app);
  const visitorPage = await browser.newPage();
  await visitorPage.goto(host.url);
  const widget = widgetOn(visitorPage);
  await widget.open();
  await widget.ask("talk to a person");
  await page.goto(`${app.url}/admin/inbox?view=waiting`);
  await rowsOf(page).getByRole("link").click();
  const notes = page.locator("[data-delivery]");
  async function reply(text: string) {
    await boxOf(page).fill(text);
    await boxOf(page).press("Enter");
  }

  await expect(page.getByText("They have the chat open")).toBeVisible();
  await reply("Hello");
  await expect(notes).toHaveText([/^Seen/]);

  // The closed widget fetches this one, to count it, and that is not seeing it.
  await widget.button(widget.t.close).click();
  await expect(page.getByText("They are away")).toBeVisible();
  await reply("Are you there?");
  await expect(widget.launcher).toContainText("1");
  await expect(notes).toHaveText([/^Seen/, "Not seen yet"]);
  await widget.launcher.click();
  await expect(notes).toHaveText([/^Seen/, /^Seen/]);

  await widget.button(widget.t.newConversation).click();
  await widget.button(widget.t.startNew).click();
  await expect(page.getByText("a reply here cannot reach them")).toBeVisible();
  await reply("One more thing");
  await expect(notes.nth(2)).toHaveAttribute("data-delivery", "unreachable");
  await page.goto(`${app.url}/admin/inbox?view=mine`);
  await expect(rowsOf(page)).toHaveText([/Not delivered/]);
  await visitorPage.close();
  host.close();
});

test("the queue is worked by keyboard, and no second press reaches the next person @thorough", async ({ page }) => {
  const [first, second, third] = await threeWait();
  await page.goto(`${app.url}/admin/inbox?view=waiting`);
  await button(page, "Saved replies").click();
  await button(page, "Add").click();
  await page.getByLabel("Name", { exact: true }).fill("Hours");
  await page.getByLabel("Reply", { exact: true }).fill("Nine to five, for $1 & up.");
  await button(page, "Save").click();
  await expect(button(page, "Edit Hours")).toBeVisible();
  await page.keyboard.press("Escape");

  await page.keyboard.type("jjk");
  await expect(page).toHaveURL(`${app.url}/admin/inbox/${first}?view=waiting`);
  await expect(boxOf(page)).toBeVisible();
  await page.keyboard.type("ee");
  await expect(rowsOf(page)).toHaveText([/Handled/, /Waiting/, /Waiting/]);
  await page.keyboard.type("e");
  await expect(page.getByText("1 marked handled")).toBeVisible();
  expect(await stillWaiting()).toEqual([second, third]);
  await page.keyboard.type("z");
  await expect(rowsOf(page)).toHaveText([/Waiting/, /Waiting/, /Waiting/]);

  await page.keyboard.type("r/hou");
  await expect(page.getByRole("option", { name: /Hours/ })).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(boxOf(page)).toHaveValue("Nine to five, for $1 & up.");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("Nine to five");
  await expect(rowsOf(page).first()).not.toContainText("Waiting");
  await page.keyboard.press("Escape");
  await page.keyboard.type("j");
  await expect(page).toHaveURL(new RegExp(second!));

  await expect(rowsOf(page)).toHaveCount(2);
  await rowsOf(page).first().getByRole("checkbox").check();
  await page.getByRole("checkbox", { name: "Select all" }).check();
  await page.getByRole("combobox", { name: "Assign…" }).selectOption({ index: 2 });
  await expect(page.getByRole("combobox", { name: "Assigned to" })).not.toHaveValue("");
  await page.getByRole("toolbar").getByRole("button", { name: "Mark handled" }).click();
  await expect(rowsOf(page)).toHaveText([/Handled/, /Handled/]);
  await button(page, "Undo").click();
  await expect.poll(stillWaiting).toEqual([second, third]);
  await page.keyboard.type("?");
  await expect(page.getByRole("dialog")).toContainText("Next conversation");
});

test("a second click on Home or among the messages left stays with the same person @thorough", async ({ page }) => {
  const [, ...others] = await threeWait();
  await page.goto(`${app.url}/admin`);
  await clickTwiceSlowly(page, () => expect(page.getByText("Handled", { exact: true })).toBeVisible());
  await page.reload();
  expect(await stillWaiting()).toEqual(others);

  for (const message of ["Older", "Newer"])
    await app.call("POST", "/api/leads", { body: { contact: `${message}@example.com`, message }, token: null });
  await page.goto(`${app.url}/admin/leads`);
  const rows = page.getByRole("main").getByRole("listitem");
  await clickTwiceSlowly(page, () => expect(rows).toHaveText([/Newer.*Reopen/, /Older/]));
  await expect(rows).toHaveText([/Newer.*Mark handled/, /Older.*Mark handled/]);
});

test("on a phone, filters survive the way back, and an unsent reply all but sign-out @thorough", async ({ page }) => {
  const [first] = await threeWait();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${app.url}/admin/inbox`);
  await expect(button(page, "Menu · 3 waiting")).toHaveText("3");
  await button(page, "Waiting").click();
  await rowsOf(page).first().getByRole("link").click();
  await expect(page.getByRole("searchbox")).toBeHidden();
  await boxOf(page).fill("Half a thought");
  await page.reload();
  await expect(boxOf(page)).toHaveValue("Half a thought");
  await page.getByRole("link", { name: "Back to the list" }).click();
  await expect(rowsOf(page)).toHaveText([/Unsent reply/, /Waiting/, /Waiting/]);

  await app.call("POST", "/api/bookings", { body: { contact: "mia@example.com", topic: "A logo" }, token: null });
  for (const [list, name] of [
    ["bookings", "Bookings"],
    ["people", "People"],
  ]) {
    await page.goto(`${app.url}/admin/${list}`);
    await page.getByRole("searchbox").fill("mia@");
    await page.getByRole("main").getByRole("link", { name: /mia@/ }).click();
    await page.getByRole("main").getByRole("link", { name, exact: true }).click();
    await expect(page.getByRole("searchbox")).toHaveValue("mia@");
  }

  await page.getByRole("button", { name: "Menu" }).click();
  await button(page, "Sign out").click();
  await page.waitForURL(/sign-in/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Half a thought|mia/);
  await signIn(page, app);
  await page.goto(`${app.url}/admin/inbox/${first}`);
  await expect(boxOf(page)).toHaveValue("");
});
