import { expect, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk();

async function replyTo(message: string) {
  const { token } = (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body;
  return (await app.call<any>("POST", "/api/chat", { body: { message }, token })).body.reply.text;
}

test("a template is reworded in both languages beside its preview, and reset @thorough", async ({ page }) => {
  const standard = await replyTo("hello");
  const greeting = page.getByRole("textbox", { name: "Greeting", exact: true });
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/replies`);

  await greeting.fill("Welcome to **Harbour Dental**.");
  await expect(page.getByRole("figure", { name: "Preview: Greeting", exact: true }).locator("strong")).toHaveText(
    "Harbour Dental",
  );
  await page.getByRole("group", { name: "Language of the replies" }).getByRole("button", { name: "中文" }).click();
  await greeting.fill("欢迎，{name}。");
  await page.getByRole("group", { name: "Language of the replies" }).getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("This reply has no {name} to fill in.").first()).toBeVisible();
  await expect(greeting).toBeFocused();
  await expect(greeting).toHaveValue("欢迎，{name}。");

  await greeting.fill("欢迎光临。");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect([await replyTo("hello"), await replyTo("你好")]).toEqual(["Welcome to **Harbour Dental**.", "欢迎光临。"]);

  await page.reload();
  await page.getByRole("button", { name: "Reset: Greeting", exact: true }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect([await replyTo("hello"), await replyTo("你好")]).toEqual([standard, "欢迎光临。"]);
});

test("a stream's first event arrives uncompressed, and names the conversation @thorough", async () => {
  const { token } = (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body;
  const response = await fetch(`${app.url}/api/chat`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, accept: "text/event-stream", "content-type": "application/json" },
    body: JSON.stringify({ message: "hello" }),
  });
  expect(response.headers.get("content-encoding")).toBeNull();
  expect(response.headers.get("x-accel-buffering")).toBe("no");
  expect(await response.text()).toMatch(/^event: progress\ndata: .*"conversationId"[^]*event: reply\n/);
});
