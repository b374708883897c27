import { expect, test } from "@playwright/test";
import { startInstance } from "@/scripts/instance/start-instance";
import { startModelServer } from "@/tests/support/model-server";
import { RECEIVER_KEY, startReceiver } from "@/tests/support/receivers";
import { startSmtpServer } from "@/tests/support/smtp-server";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk(async () => ({
  ALLOW_PRIVATE_HOSTS: "127.0.0.1",
  LOG_LEVEL: "info",
  ...(await startModelServer(() => ({ status: 503, error: "down" }))).environment,
}));

async function addWebhook() {
  const hook = await startReceiver("webhook");
  const { body } = await app.call<any>("POST", "/api/admin/channels", { body: { type: "webhook", target: hook.url } });
  return Object.assign(hook, { secret: body.secret });
}

function book(topic: string) {
  return app.call<any>("POST", "/api/bookings", { body: { contact: "mia@example.com", topic }, token: null });
}

test.afterEach(async () => {
  const { body } = await app.call<any>("GET", "/api/admin/channels");
  for (const { id } of body.items) await app.call("DELETE", `/api/admin/channels/${id}`);
});

test("an admin adds channels, tests them, and retries a failed delivery from the home page @thorough", async ({
  page,
}) => {
  const [hook, smtp] = [await startReceiver("webhook"), await startSmtpServer()];
  const dialog = page.getByRole("dialog");
  const row = (name: string) => page.getByRole("listitem").filter({ hasText: name });
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/notifications`);

  await page.getByRole("button", { name: "Add a channel" }).click();
  await dialog.getByLabel("Service").selectOption("webhook");
  await dialog.getByLabel("Webhook address").fill(hook.url);
  await dialog.getByRole("button", { name: "Add" }).click();
  const secret = await dialog.locator("code").innerText();
  await dialog.getByRole("button", { name: "Done" }).click();
  await row("Webhook").getByRole("button", { name: "Send a test" }).click();
  await expect(row("Webhook")).toContainText("The receiver answered 401: bad signature");
  hook.secret = secret;
  await row("Webhook").getByRole("button", { name: "Send a test" }).click();
  await expect(row("Webhook")).toContainText("The test was accepted.");
  await expect(page.locator("body")).not.toContainText(RECEIVER_KEY);

  await page.getByRole("button", { name: "Add a channel" }).click();
  await dialog.getByLabel("Recipients").fill("ann@example.com");
  await dialog.getByRole("button", { name: "Add" }).click();
  await expect(page.getByText("Email channels cannot send until")).toBeVisible();
  await page.getByRole("button", { name: "Set a mail server" }).click();
  await dialog.getByLabel("Host").fill(smtp.settings.host);
  await dialog.getByLabel("Encryption").selectOption("none");
  await dialog.getByLabel("Port").fill(String(smtp.port));
  await dialog.getByLabel("User name").fill(smtp.settings.username);
  await dialog.getByLabel("Password").fill(smtp.settings.password);
  await dialog.getByRole("button", { name: "Save" }).click();
  await row("Email").getByRole("button", { name: "Send a test" }).click();
  await expect(row("Email")).toContainText("The test was accepted.");

  hook.faults.push((response) => response.writeHead(410).end("moved away"));
  const { booking } = (await book("A new logo")).body;
  await expect(row("Failed")).toContainText("moved away");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByText("A notification has not been delivered.")).toBeVisible();
  await page.getByRole("button", { name: "Review" }).click();
  await dialog.getByRole("button", { name: "Retry now" }).click();
  await expect(dialog.getByText("Nothing is failing")).toBeVisible();
  expect(hook.accepted.at(-1)!.body).toMatchObject({ type: "booking.created", data: { id: booking.id } });
  expect(smtp.mails.at(-1)!.body).toContain(`${app.url}/admin/bookings/${booking.id}`);
  smtp.close();
});

test("a first message that asks for a person reaches the owner, with the model down and the webhook failing once", async ({
  page,
}) => {
  const hook = await addWebhook();
  hook.faults.push((response) => response.writeHead(500).end());
  const { token } = (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body;
  const { body } = await app.call<any>("POST", "/api/chat", { body: { message: "转人工" }, token });
  expect(body.reply).toMatchObject({ kind: "handoff", text: expect.stringMatching(/已.*(转|通知)/) });

  await expect.poll(() => hook.accepted.length, { timeout: 30_000 }).toBe(1);
  const [failed, delivered] = hook.posts;
  expect(delivered!.headers["webhook-id"]).toBe(failed!.headers["webhook-id"]);
  expect(delivered!.body).toMatchObject({ type: "handoff.created", data: { text: "转人工", reason: "person" } });
  await signIn(page, app);
  await page.goto(delivered!.body.data.url);
  await expect(page.getByText(body.reply.text.slice(0, 6)).first()).toBeVisible();
  for (const kept of ["转人工", "mia@example.com", RECEIVER_KEY, hook.secret]) expect(app.output()).not.toContain(kept);
});

test("after kill -9, a notification that was being sent and one not yet sent both arrive", async () => {
  const hook = await addWebhook();
  const beingSent = new Promise((resolve) => hook.faults.push(resolve));
  await book("being sent");
  await beingSent;
  expect((await book("not yet sent")).status).toBe(201);
  await app.kill("SIGKILL");
  expect(hook.accepted).toEqual([]);

  Object.assign(app, await startInstance(app.variables));
  const topics = () => hook.accepted.map(({ body }) => body.data.topic);
  await expect.poll(topics, { timeout: 45_000, intervals: [250] }).toEqual(["being sent", "not yet sent"]);
  expect(hook.accepted[0]!.headers["webhook-id"]).toBe(hook.posts[0]!.headers["webhook-id"]);
});
