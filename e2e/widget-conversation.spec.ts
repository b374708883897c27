import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page, test } from "@playwright/test";
import { signIn } from "./support/frontdesk";
import { widgetOn } from "./support/widget";
import { CALL_ME, expectAccessible, HOURS, PRICE, savedIn, UNWRITTEN, useWorkshop } from "./support/widget-site";

const { app, visit } = useWorkshop();

test.use({ reducedMotion: "reduce", timezoneId: "Asia/Tokyo" });

test("by keyboard alone: open, ask a starter, read the quote, close, and focus is back", async ({ page }) => {
  const shortcut = `<script>addEventListener("keydown", (event) => event.key === "/" && event.preventDefault())</script>`;
  const widget = await visit(page, { body: shortcut });
  await widget.launcher.focus();
  await page.keyboard.press("Enter");
  await expect(widget.input).toBeFocused();
  await expect(widget.dialog).toHaveCSS("animation-name", "none");
  await expect(widget.button("Opening hours")).toBeVisible();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(widget.log).toContainText(HOURS.answer);
  await page.keyboard.type("24/7");
  await page.keyboard.press("Shift+Enter");
  await expect(widget.input).toHaveValue("24/7\n");
  await widget.button("Opening hours").press("Enter");
  await expect(widget.log.getByRole("blockquote").last()).toContainText(HOURS.answer);
  await page.keyboard.press("Escape");
  await expect(widget.dialog).toBeHidden();
  await expect(widget.launcher).toBeFocused();

  await page.setViewportSize({ width: 390, height: 800 });
  await page.keyboard.press("Enter");
  await widget.button(widget.t.forget).press("Tab");
  await expect(widget.button(widget.t.newConversation)).toBeFocused();
});

test("a source's link scrolls to that very sentence @thorough", async ({ page }) => {
  const widget = await visit(page);
  await widget.open();
  await widget.ask(PRICE.question);
  await widget.log.getByRole("button", { name: "Repair prices" }).click();
  const opening = page.context().waitForEvent("page");
  await widget.log.getByRole("link", { name: widget.t.showOnPage }).click();
  await expect((await opening).getByText("spokes included")).toBeInViewport();
});

test("a card is corrected, refused by field, renewed and sent once", async ({ page }) => {
  const widget = await visit(page);
  const { card, t } = widget;
  await widget.open();
  await widget.ask(CALL_ME);
  await expect(card).toContainText(/day \d+ \w+ 20\d\d, 15:00.*Japan.*Confirmation code: \d{4}/);
  await card.getByLabel(t.contact).fill("not a contact");
  await card.getByLabel(t.name).fill("Mei");
  await widget.button(t.confirm).click();
  await expect(card.getByLabel(t.contact)).toHaveAttribute("aria-invalid", "true");
  await expect(card.getByLabel(t.contact)).toBeFocused();
  await card.getByLabel(t.contact).fill("Mei@Example.com");
  await widget.button(t.changeTime).click();
  await card.getByLabel(t.from).fill("16:15");
  await card.getByLabel(t.until).fill("17:00");
  await expect(card).toContainText("16:15–17:00");

  // Ten minutes pass. Any poll before the renewal must say so, or the button would go before it is clicked.
  let state = '"expired"';
  page.on("request", (request) => request.url().endsWith("/renewal") && (state = '"pending"'));
  await page.route(/\/messages\?/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('"pending"', state) });
  });
  await reopen(page);
  await expect(card).toContainText(t.draftStates.expired);
  await Promise.all([page.waitForResponse(/renewal/), widget.button(t.renew).click()]);
  await page.unrouteAll({ behavior: "wait" });
  await widget.button(t.confirm).dblclick();
  await expect(widget.replies.last()).toHaveAttribute("data-kind", "receipt");
  const { items } = (await app.call<any>("GET", "/api/admin/bookings")).body;
  expect(items).toMatchObject([{ source: "assistant", name: "Mei", contact: "mei@example.com" }]);
  expect(items[0].startsAt).toContain("T07:15");

  await page.reload();
  await widget.open();
  await expect(card).toContainText(t.draftStates.submitted);
  await expect(widget.button(t.confirm)).toHaveCount(0);
});

test("edits on a card outlast another page, a correction and the typed code", async ({ page }) => {
  const widget = await visit(page);
  const { card, t } = widget;
  await widget.open();
  await widget.ask(CALL_ME);
  await widget.button(t.changeTime).click();
  await card.getByLabel(t.from).fill("16:00");
  await expect(card).toContainText("16:00–16:30");
  await card.getByLabel(t.name).fill("Aiko");
  await card.getByLabel(t.contact).fill("aiko@");
  await page.reload();
  await widget.open();
  await expect(card.getByLabel(t.contact)).toHaveValue("aiko@");

  await widget.ask("an hour later please");
  await expect(card).toContainText(new RegExp(`${t.when}${t.changed}.*17:00–17:30`));
  const confirmation = `confirm ${/code: (\d{4})/.exec(await card.innerText())![1]}`;
  await widget.send(confirmation);
  await expect(widget.log).toContainText(t.notSent);
  await card.getByLabel(t.contact).fill("aiko@example.com");
  await widget.button(t.retry).click();
  await expect(widget.replies.last()).toHaveAttribute("data-kind", "receipt");
  const { items } = (await app.call<any>("GET", "/api/admin/bookings?search=aiko")).body;
  expect(items).toMatchObject([
    { name: "Aiko", contact: "aiko@example.com", startsAt: expect.stringContaining("T08:00") },
  ]);

  await widget.ask(UNWRITTEN);
  await widget.ask("Yes please");
  await expect(widget.leadForm.getByLabel(t.leadMessage)).toHaveValue(UNWRITTEN);
});

test("a card that staff have voided can no longer be sent @thorough", async ({ page }) => {
  const widget = await visit(page);
  await widget.open();
  await widget.ask(CALL_ME);
  const { conversationId } = await savedIn(page);
  const { items } = (await app.call<any>("GET", `/api/admin/conversations/${conversationId}/messages`)).body;
  await app.call("DELETE", `/api/admin/drafts/${items.find(({ draft }: any) => draft).draft.id}`);
  await reopen(page);
  await expect(widget.card).toContainText(widget.t.draftStates.voided);
  await expect(widget.button(widget.t.confirm)).toHaveCount(0);
});

test("the message form keeps what was typed, remembers the details, and can forget them @thorough", async ({
  page,
}) => {
  const widget = await visit(page);
  const { leadForm, t } = widget;
  await widget.open();
  await widget.ask(UNWRITTEN);
  await widget.button(t.leaveMessage).click();
  await expect(leadForm.getByLabel(t.leadMessage)).toHaveValue(UNWRITTEN);
  await leadForm.getByLabel(t.leadMessage).fill("A double kayak, please");
  await leadForm.getByLabel(t.contact).fill("12");
  await widget.button(t.leadSend).click();
  await expect(leadForm.getByRole("alert")).toBeVisible();
  await expect(leadForm.getByLabel(t.leadMessage)).toHaveValue("A double kayak, please");
  await leadForm.getByLabel(t.contact).fill("paddler@example.com");
  await widget.button(t.leadSend).click();
  await expect(widget.replies.last()).toHaveAttribute("data-kind", "receipt");

  await widget.button(t.newConversation).click();
  await widget.button(t.startNew).click();
  await expect(widget.replies).toHaveCount(0);
  await widget.ask(UNWRITTEN);
  await widget.button(t.leaveMessage).click();
  await expect(leadForm.getByLabel(t.contact)).toHaveValue("paddler@example.com");
  await widget.button(t.forget).click();
  await widget.button(t.forgetNow).click();
  await expect(widget.dialog).toContainText(t.forgotten);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a message that could not be sent stays through a reload, and is sent once on retry @thorough", async ({
  page,
}) => {
  const widget = await visit(page);
  await widget.open();
  await widget.send("字".repeat(4_001));
  await expect(widget.dialog.getByRole("alert")).toContainText("4,000");
  await expect(widget.input).toHaveValue("字".repeat(4_001));

  await page.context().setOffline(true);
  await widget.send(PRICE.question);
  await expect(widget.log).toContainText(widget.t.notSent);
  await page.context().setOffline(false);
  await page.reload();
  await widget.open();
  await widget.button(widget.t.retry).click();
  await expect(widget.log).toContainText(PRICE.answer);
  await page.reload();
  await widget.open();
  await expect(widget.log.locator("[data-role]")).toHaveCount(2);
});

test("a token or a conversation that the server no longer knows is replaced without a word @thorough", async ({
  page,
}) => {
  const widget = await visit(page);
  await widget.open();
  await widget.ask(PRICE.question);
  for (const field of ["token", "conversationId"]) {
    await page.route(
      "**/api/chat",
      (route) => {
        const request = route.request();
        return field === "token"
          ? route.continue({ headers: { ...request.headers(), authorization: "Bearer erased" } })
          : route.continue({ postData: { ...request.postDataJSON(), conversationId: "erased" } });
      },
      { times: 1 },
    );
    const before = (await savedIn(page))[field];
    await widget.send(HOURS.question);
    await expect.poll(async () => [before, undefined].includes((await savedIn(page))[field])).toBe(false);
    await expect(widget.replies).toHaveText([new RegExp(HOURS.answer)]);
  }
});

test("a slow reply shows its progress, survives a reload, and can be stopped and asked again @thorough", async ({
  page,
}) => {
  const silentModel = createServer(() => {}).listen(0, "127.0.0.1");
  await once(silentModel, "listening");
  const baseUrl = `http://127.0.0.1:${(silentModel.address() as AddressInfo).port}/v1`;
  await app.call("PATCH", "/api/admin/settings", { body: { model: { name: "silent", baseUrl } } });
  const widget = await visit(page);
  await widget.open();
  await widget.send(PRICE.question);
  await expect(widget.dialog.getByRole("status")).toContainText(/Reading|Writing/);
  await page.reload();
  await widget.open();
  await Promise.all([page.waitForResponse(/\/turn$/), widget.button(widget.t.stop).click()]);
  await expect(widget.dialog.getByRole("status")).toHaveText(widget.t.stopped);
  await expect(widget.questions).toHaveCount(1);

  await app.call("PATCH", "/api/admin/settings", { body: { model: { name: "", baseUrl: "" } } });
  silentModel.close().closeAllConnections();
  await widget.button(widget.t.askAgain).click();
  await expect(widget.replies).toHaveText([new RegExp(PRICE.answer)]);
});

test("a person's reply arrives at once, or is marked unread on return @thorough", async ({ page }) => {
  const widget = await visit(page);
  await widget.open();
  await widget.button(widget.t.talkToPerson).click();
  await expect(widget.replies).toHaveAttribute("data-kind", "handoff");
  const { conversationId } = await savedIn(page);
  const reply = (text: string) =>
    app.call("POST", `/api/admin/conversations/${conversationId}/messages`, { body: { text } });
  await reply("<b>Hello</b>, *how* can I help?");
  await expect(widget.staffMessages).toContainText([/Team member.*<b>Hello<\/b>, \*how\* can I help\?/]);
  await expect(widget.dialog).toContainText(widget.t.withStaff);

  const site = page.url();
  await page.goto("about:blank");
  await reply("Are you still there?");
  await page.goto(site);
  await expect(widget.launcher).toHaveAccessibleName("Open chat, 1 unread");
  await widget.open();
  await expect(widget.staffMessages).toHaveCount(2);
  await widget.button(widget.t.close).click();
  await expect(widget.launcher).toHaveAccessibleName("Open chat");
});

test("the page's own calls work as soon as the loader has run @thorough", async ({ page }) => {
  const calls = `<script>heard = []; addEventListener("frontdesk:ready", () => {
    Frontdesk.on("open", () => { throw new Error("A fault of the page's own") });
    for (const name of ["open", "close", "message", "reply"]) Frontdesk.on(name, (detail) => heard.push(detail?.kind ?? name));
    Frontdesk.on("close", () => heard.push("removed"))();
    Frontdesk.ask(${JSON.stringify(PRICE.question)});
  })</script>`;
  const widget = await visit(page, { body: calls });
  await expect(widget.log).toContainText(PRICE.answer);
  await page.evaluate(() => window.Frontdesk!.close());
  await expect(widget.dialog).toBeHidden();
  expect(await page.evaluate("heard")).toEqual(["open", "message", "answer", "close"]);
});

test("a refused origin is told so, and one button on the install page allows it @thorough", async ({ page }) => {
  const widget = await visit(page, { allowed: false });
  const { origin } = new URL(page.url());
  await widget.launcher.click();
  await expect(widget.dialog.getByRole("alert")).toContainText(`not switched on for ${origin}`);

  const owner = await page.context().newPage();
  await signIn(owner, app);
  await owner.goto(`${app.url}/admin/settings/install`);
  await expect(owner.getByText("only this computer or network can reach")).toBeVisible();
  await expect(owner.getByText("PUBLIC_URL is plain HTTP")).toBeVisible();
  await owner.getByRole("button", { name: `Allow ${origin}` }).click();
  await expect(owner.getByRole("button", { name: `Remove ${origin}` })).toBeVisible();
  await owner.getByLabel("Your site's address").fill("Example.com/about，https://www.example.com");
  await owner.getByLabel("Your site's address").press("Enter");
  await expect(owner.getByRole("button", { name: /^Remove https:\/\/(www\.)?example.com$/ })).toHaveCount(2);

  await widget.button(widget.t.tryAgain).click();
  await expect(await widget.ask(PRICE.question)).toContainText(PRICE.answer);
});

test("the owner's look shows in the preview, on the launcher and on the full page, and stays readable @thorough", async ({
  page,
}) => {
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/widget`);
  await page.getByLabel("Name", { exact: true }).fill("Spoke & Wheel");
  await page.getByLabel("Colour", { exact: true }).fill("FE0");
  await page.getByLabel("Position").selectOption("left");
  await page.getByLabel("Welcome line").fill("Flat tyre?");
  await page.getByLabel("Starter questions").fill(`\n${PRICE.question}\n\n`);
  await page.getByLabel("Link to your privacy policy").fill("https://example.com/privacy");
  const widget = widgetOn(page);
  await expect(widget.dialog).toContainText(/Spoke & Wheel.*Flat tyre\?.*wheel truing/);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved")).toBeVisible();

  await visit(page);
  await expect(widget.launcher).toHaveCSS("background-color", "rgb(255, 238, 0)");
  await expect(widget.launcher).toHaveCSS("left", "20px");

  await page.setViewportSize({ width: 1280, height: 1400 });
  await page.goto(`${app.url}/chat`);
  await expect(widget.dialog.getByRole("link", { name: "Privacy" })).toHaveAttribute(
    "href",
    "https://example.com/privacy",
  );
  expect(await widget.dialog.boundingBox()).toMatchObject({ x: 260, width: 760 });
  await widget.button(PRICE.question).click();
  await widget.log.getByRole("button", { name: "Repair prices" }).click();
  await widget.ask(CALL_ME);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, "frontdesk-widget");
  }
});

/** Opening reads the conversation again, sooner than the next poll would. */
async function reopen(page: Page) {
  await page.evaluate(() => window.Frontdesk!.close());
  await page.evaluate(() => window.Frontdesk!.open());
}
