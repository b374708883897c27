import { writeFileSync } from "node:fs";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { startReceiver } from "@/tests/support/receivers";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { everyItem, say, scratchPath, visitorToken } from "./support/operate";

const app = useFrontdesk({ SAMPLE_SITE: "off", ALLOW_PRIVATE_HOSTS: "127.0.0.1" });
test.beforeEach(({ page }) => signIn(page, app));

/** A filled-in form: its button, what shows that it is done, and how many rows it has made. */
type Form = { submit: Locator; done: () => Promise<void>; rows: () => Promise<number> };

const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });
const countOf = async (route: string, fits: (item: any) => boolean) =>
  (await everyItem(app, route)).filter(fits).length;

const FORMS: Record<string, (page: Page, text: string) => Promise<Form>> = {
  async "a staff reply"(page, text) {
    const { conversationId } = await say(app, await visitorToken(app), "talk to a person");
    await page.goto(`${app.url}/admin/inbox/${conversationId}`);
    const box = page.getByRole("textbox", { name: "Your reply" });
    await box.fill(text);
    return {
      submit: button(page, "Send"),
      done: () => expect(box).toHaveValue(""),
      rows: () => countOf(`/api/admin/conversations/${conversationId}/messages`, ({ role }) => role === "staff"),
    };
  },
  async "a follow-up"(page, text) {
    const body = { contact: "mia@example.com", topic: "A logo" };
    const { id } = (await app.call<any>("POST", "/api/bookings", { body, token: null })).body.booking;
    await page.goto(`${app.url}/admin/bookings/${id}`);
    const box = page.getByRole("main").getByRole("textbox");
    await box.fill(text);
    return {
      submit: button(page, "Record follow-up"),
      done: () => expect(box).toHaveValue(""),
      rows: async () => (await app.call<any>("GET", `/api/admin/bookings/${id}`)).body.followUps.length,
    };
  },
  async "a channel"(page, text) {
    const [hook, dialog] = [await startReceiver("webhook"), page.getByRole("dialog")];
    await page.goto(`${app.url}/admin/settings/notifications`);
    await button(page, "Add a channel").click();
    await dialog.getByLabel("Service").selectOption("webhook");
    await dialog.getByLabel("Webhook address").fill(hook.url);
    await dialog.getByLabel("Name").fill(text);
    return {
      submit: button(dialog, "Add"),
      async done() {
        hook.secret = await dialog.locator("code").innerText();
        const { id } = (await everyItem(app, "/api/admin/channels")).find(({ name }) => name === text);
        expect((await app.call("POST", `/api/admin/channels/${id}/test`)).body).toMatchObject({ delivered: true });
      },
      rows: () => countOf("/api/admin/channels", ({ name }) => name === text),
    };
  },
  async "an API token"(page, text) {
    const dialog = page.getByRole("dialog");
    await page.goto(`${app.url}/admin/settings/team`);
    await button(page, "Create a token").click();
    await dialog.getByRole("textbox").fill(text);
    return {
      submit: dialog.locator("[type=submit]"),
      async done() {
        const token = await dialog.locator("code").innerText();
        expect((await app.call("GET", "/api/admin/leads", { token })).status).toBe(200);
      },
      rows: () => countOf("/api/admin/tokens", ({ name }) => name === text),
    };
  },
  async "an article"(page, text) {
    await page.goto(`${app.url}/admin/articles/edit`);
    await page.getByLabel("Title").fill(text);
    await page.getByLabel("Text", { exact: true }).fill("Parking is free.");
    return {
      submit: button(page, "Save"),
      done: () => expect(page.getByText("Saved", { exact: true })).toBeVisible(),
      rows: () => countOf("/api/admin/articles", ({ title }) => title === text),
    };
  },
};

function countWrites(page: Page) {
  const writes: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  return writes;
}

/** The server does the next write, and the browser never hears of it. */
async function loseNextAnswer(page: Page) {
  let isLost = false;
  await page.route(`${app.url}/api/**`, async (route) => {
    if (isLost || route.request().method() === "GET") return route.continue();
    isLost = true;
    await route.fetch();
    await route.abort("connectionreset");
  });
}

const unreachable = (page: Page) => page.getByText("could not be reached");

for (const [name, open] of Object.entries(FORMS)) {
  test(`${name} is made once by a double click, and once by a retry after a lost answer`, async ({ page }) => {
    const writes = countWrites(page);
    const clicked = await open(page, "Clicked twice");
    // Both in one task, so the second comes before the page can disable the button.
    await clicked.submit.evaluate((element: HTMLElement) => [element.click(), element.click()]);
    await clicked.done();
    expect([writes.length, await clicked.rows()]).toEqual([1, 1]);

    const retried = await open(page, "Sent again");
    await loseNextAnswer(page);
    await retried.submit.click();
    await expect(unreachable(page)).toBeVisible();
    expect(await retried.rows()).toBe(1);
    await retried.submit.click();
    await retried.done();
    expect([writes.length, await retried.rows()]).toEqual([3, 1]);
  });
}

test("the same words are a new reply once they were sent, or the box was emptied", async ({ page }) => {
  const { submit, done, rows } = await FORMS["a staff reply"]!(page, "Yes");
  const box = page.getByRole("textbox", { name: "Your reply" });
  await loseNextAnswer(page);
  await submit.click();
  await expect(unreachable(page)).toBeVisible();
  await box.clear();
  for (const count of [2, 3]) {
    await box.fill("Yes");
    await submit.click();
    await done();
    expect(await rows()).toBe(count);
  }
});

test("a slow double click does not undo what its first half did", async ({ page }) => {
  const body = { contact: "mia@example.com", message: "Please write back" };
  const { id } = (await app.call<any>("POST", "/api/leads", { body, token: null })).body.lead;
  await page.goto(`${app.url}/admin/leads?id=${id}`);
  const writes = countWrites(page);
  await button(page, "Mark handled").click({ position: { x: 10, y: 10 } });
  await expect(button(page, "Reopen")).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(page, "Reopen")).toBeFocused();
  await page.reload();
  await expect(button(page, "Reopen")).toBeVisible();
  expect(writes).toHaveLength(1);
});

test("a file chosen again after a lost answer starts one import", async ({ page }) => {
  const file = scratchPath("parking.md");
  writeFileSync(file, "# Parking\n\nParking is free for all guests.");
  await page.goto(`${app.url}/admin/imports`);
  // Playwright cannot pass an upload on by itself, so this answer is lost inside the page.
  await page.evaluate(() => {
    const send = window.fetch;
    window.fetch = async (address, options) => {
      const response = await send(address, options);
      if (options?.method !== "POST") return response;
      window.fetch = send;
      sessionStorage.lostId = (await response.json()).id;
      throw new TypeError("Failed to fetch");
    };
  });
  async function choose() {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").click()]);
    await chooser.setFiles(file);
  }
  await choose();
  await expect(unreachable(page)).toBeVisible();
  await choose();
  await expect(page).toHaveURL(`${app.url}/admin/imports/${await page.evaluate(() => sessionStorage.lostId)}`);
});
