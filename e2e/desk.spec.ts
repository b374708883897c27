import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { type ModelServer, startModelServer, wellBehaved } from "@/tests/support/model-server";
import { signIn, startHostSite, useFrontdesk } from "./support/frontdesk";
import { widgetOn } from "./support/widget";

let model: ModelServer;
const app = useFrontdesk(async () => {
  model = await startModelServer();
  return { SAMPLE_SITE: "off", ...model.environment };
});

test.beforeAll(async () => {
  const body = { title: "Parking", body: "Parking is free for all guests." };
  await app.call("PUT", "/api/admin/articles/parking", { body });
  await app.call("PATCH", "/api/admin/settings", { body: { phoneRegion: "CN" } });
});
test.beforeEach(({ page }) => signIn(page, app));
test.afterAll(() => model.close());

async function chatAndLeaveMessage(said: string, contact: string, name: string) {
  const { token } = (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body;
  const { conversationId } = (await app.call<any>("POST", "/api/chat", { body: { message: said }, token })).body;
  await app.call("POST", "/api/leads", {
    body: { contact, name, message: "Please write back", conversationId },
    token,
  });
  return { token, conversationId };
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("staff and a visitor, side by side: handoff, takeover, hand back", async ({ page, browser }) => {
  const host = await startHostSite(app);
  const visitorPage = await browser.newPage();
  await visitorPage.goto(host.url);
  const widget = widgetOn(visitorPage);
  await page.goto(`${app.url}/admin/inbox`);
  await expect(page.getByText("No conversations yet")).toBeVisible();

  await widget.open();
  await expect(await widget.ask("talk to a person")).toHaveAttribute("data-kind", "handoff");
  await page.getByRole("link", { name: /Waiting.*talk to a person/ }).click();
  await expect(page.getByText("Asked for a person")).toBeVisible();

  // The visitor asks again, and staff answer while the model is still at work on it.
  let letModelAnswer = () => {};
  const held = new Promise<void>((resolve) => (letModelAnswer = resolve));
  model.behave((call, index) => held.then(() => wellBehaved(call, index)));
  await widget.send("Is parking free?");
  await expect.poll(() => model.calls.length).toBe(1);
  const box = page.getByRole("textbox", { name: "Your reply" });
  await box.fill("Yes, <b>behind</b> the shop");
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await box.pressSequentially(".");
  await box.press("Enter");
  await expect(widget.staffMessages).toHaveText([/Yes, <b>behind<\/b> the shop\./]);
  await expect(box).toHaveValue("");
  letModelAnswer();

  await widget.send("Even on Sundays?");
  const transcript = page.getByRole("log");
  await expect(transcript.getByText("Even on Sundays?")).toBeVisible();
  await page.getByRole("button", { name: "Mark handled" }).click();
  await page.getByRole("button", { name: "Hand back" }).click();
  await expect(page.getByRole("button", { name: /Hand back|Mark handled/ })).toHaveCount(0);
  await expect(widget.replies).toHaveCount(1);

  await expect(await widget.ask("Is parking free for guests?")).toHaveAttribute("data-kind", "answer");
  await expect(transcript.locator("[data-role=assistant]")).toHaveCount(2);
  await transcript.getByRole("button", { name: "Trace" }).last().click();
  await expect(page.getByRole("dialog")).toContainText("Parking");
  await page.keyboard.press("Escape");

  await widget.ask("Please call me on 139 0013 9000 any time about parking");
  await page.getByRole("button", { name: "Void draft" }).click();
  await expect(transcript.getByText("Voided")).toBeVisible();
  await visitorPage.close();
  host.close();
});

test("home leads to who is waiting, and the timeline shows the wait and its end @thorough", async ({ page }) => {
  await chatAndLeaveMessage("Is parking free?", "138 0013 8000", "张伟");
  const body = { contact: "+8613800138000", topic: "A <i>group</i> visit" };
  const { booking } = (await app.call<any>("POST", "/api/bookings", { body, token: null })).body;
  await page.goto(`${app.url}/admin`);
  await expect(page.getByRole("link", { name: /Waiting.*A <i>group<\/i> visit/ })).toHaveAttribute(
    "href",
    `/admin/bookings/${booking.id}`,
  );

  await page.getByRole("button", { name: "Waiting times" }).click();
  await page.getByLabel(/Flag and remind/).fill("soon");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText(/Use a whole number/)).toBeVisible();
  await page.getByLabel(/Flag and remind/).fill("９０");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText(/After 1 h 30 min, a request is flagged/)).toBeVisible();

  await page.getByRole("link", { name: "People" }).click();
  await page.getByRole("searchbox").fill("８０００");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);
  await page.getByRole("link", { name: /张伟/ }).click();
  await expect(page.getByText(/Still no follow-up/)).toBeVisible();

  await app.call("POST", `/api/admin/bookings/${booking.id}/follow-ups`, { body: { text: "Rang and agreed Friday" } });
  await page.reload();
  await expect(page.getByText(/from request to first follow-up/)).toBeVisible();
  await expect(page.getByText(/Still no follow-up/)).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([
    "Chat",
    "Message left",
    "Chat",
    "Booking",
    "Follow-up",
  ]);
  await expect(page.locator("[data-kind=booking]")).toContainText("From the form");
  await expect(page.getByRole("main").getByRole("textbox")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.getByRole("img", { name: /Answers \d+, Stops \d+, Handoffs \d+/ })).toBeVisible();
  await expectAccessible(page);
});

test("an admin exports and erases a person, choosing whose chats that covers @thorough", async ({ page }) => {
  const theirs = await chatAndLeaveMessage("Is parking free for my van?", "same@example.com", "First name");
  const strangers = await chatAndLeaveMessage("Is parking free for a bus?", "same@example.com", "Second name");
  await page.goto(`${app.url}/admin/settings/privacy`);
  await page.getByRole("switch").click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved")).toBeVisible();
  expect((await app.call<any>("GET", "/api/admin/settings")).body.retentionDays).toBe(365);

  await page.getByLabel("Email, phone number or WeChat ID").fill("Same@Example.com");
  await page.getByRole("button", { name: "Look up" }).click();
  await page.getByRole("checkbox", { name: /my van/ }).check();

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export as JSON" }).click();
  const exported = await readFile(await (await downloading).path(), "utf8");
  expect(JSON.parse(exported).browsers).toHaveLength(1);
  expect(exported).toContain("my van");
  expect(exported).not.toContain("a bus");

  await page.getByRole("button", { name: "Erase…" }).click();
  await expect(page.getByRole("dialog")).toContainText("The chats of 1 other browser are kept.");
  await page.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByText("Erased: 1 conversation · 2 messages left.")).toBeVisible();
  expect((await app.call("GET", `/api/admin/conversations/${theirs.conversationId}`)).status).toBe(404);
  expect((await app.call("GET", `/api/admin/conversations/${strangers.conversationId}`)).status).toBe(200);
  await page.goto(`${app.url}/admin/people/timeline?contact=same@example.com`);
  await expect(page.getByText("Nothing on record")).toBeVisible();
});
