import { expect, type Page, test } from "@playwright/test";
import { signIn } from "./support/frontdesk";
import { everyItem } from "./support/operate";
import { widgetOn } from "./support/widget";
import { HOURS, savedIn, UNWRITTEN, useWorkshop } from "./support/widget-site";

const { app, visit } = useWorkshop();

const loseAnswer = (page: Page, path: string) =>
  page.route(`**/api/${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
const under = async (list: string, contact: string) =>
  (await everyItem(app, `/api/admin/${list}`)).filter((item) => item.contact === contact);

test("the form keeps what was typed, joins the chat, and sends one booking", async ({ page }) => {
  await page.goto(`${app.url}/book`);
  const widget = widgetOn(page);
  await widget.open();
  await widget.ask(HOURS.question);
  await page.keyboard.press("Escape");
  const { conversationId } = await savedIn(page);

  const form = page.getByRole("main");
  const [contact, topic] = [form.locator("[name=contact]"), form.locator("[name=topic]")];
  const send = form.locator("[type=submit]");
  await contact.fill("Mia");
  await form.getByLabel("From").fill("09:00");
  await send.click();
  await expect(form.locator("[aria-invalid=true]")).toHaveCount(3);
  await expect(contact).toBeFocused();

  await contact.fill("mia@example.com");
  await topic.fill("A wheel");
  await form.getByLabel("Day").fill("2090-12-17");
  await page.getByRole("button", { name: "中文" }).click();
  await expect(form.getByLabel("日期")).toHaveValue("2090-12-17");
  await page.getByRole("banner").getByRole("link").first().click();
  await expect(page).toHaveURL(`${app.url}/`);
  await page.goBack();
  await expect(topic).toHaveValue("A wheel");

  await loseAnswer(page, "bookings");
  await send.click();
  await expect(form.getByRole("alert")).toBeVisible();
  await page.getByRole("button", { name: "English" }).click();
  await expect(send).toHaveText("Send request");
  await expect(topic).toHaveValue("A wheel");
  await topic.fill("Two wheels");
  await send.click();
  await expect(form.getByText("Your first request was sent")).toBeVisible();
  expect(await under("leads", "mia@example.com")).toEqual([]);
  await send.click();
  await expect(form.getByRole("heading", { name: "Your changes have been passed on" })).toBeVisible();
  const bookings = await under("bookings", "mia@example.com");
  expect(bookings).toMatchObject([{ source: "form", topic: "A wheel", conversationId }]);
  expect(await under("leads", "mia@example.com")).toMatchObject([
    { bookingId: bookings[0].id, message: expect.stringContaining("Two wheels") },
  ]);
  await form.getByRole("button", { name: "Send another" }).click();
  await expect(topic).toHaveValue("");

  await signIn(page, app);
  await page.goto(`${app.url}/admin/inbox/${conversationId}`);
  await page.getByRole("button", { name: "Attach a contact" }).click();
  await page.keyboard.type("+44 20 7946 0958 x214\n");
  await expect(page.getByRole("link", { name: "+44 20 7946 0958 ext. 214" })).toBeVisible();
  await page.getByRole("button", { name: "Detach mia@example.com" }).click();
  await expect(page.getByRole("link", { name: "mia@example.com", exact: true })).toBeHidden();
});

test("an edited message is not stored twice, and a second tab keeps an unsent one", async ({ page, context }) => {
  const widget = await visit(page);
  await widget.open();
  await widget.ask(UNWRITTEN);
  await widget.button(widget.t.leaveMessage).click();
  const contact = widget.leadForm.getByLabel(widget.t.contact);
  await contact.fill("tpyo@example.com");
  await loseAnswer(page, "leads");
  await widget.button(widget.t.leadSend).click();
  await expect(widget.leadForm.getByText(widget.t.unreachable)).toBeVisible();
  await contact.fill("typo@example.com");
  await widget.button(widget.t.leadSend).click();
  await expect(widget.leadForm.getByText(widget.t.firstWasSent)).toBeVisible();
  await widget.button(widget.t.sendChanges).click();
  await expect(widget.leadForm).toBeHidden();
  expect([await under("leads", "tpyo@example.com"), await under("leads", "typo@example.com")]).toMatchObject([
    [],
    [{}],
  ]);

  const second = await context.newPage();
  await second.goto(page.url());
  const other = widgetOn(second);
  await other.open();
  await expect(other.replies).toHaveCount(3);
  await page.route("**/api/chat", (route) => route.abort());
  await widget.send("Not sent yet");
  await other.ask(HOURS.question);
  expect((await savedIn(second)).unsent).toMatchObject([{ text: "Not sent yet" }]);
});
