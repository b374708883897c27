import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { answer, startModelServer } from "@/tests/support/model-server";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk({ SAMPLE_SITE: "off" });

const KEY = "secret-key-0123456789";

async function ask(message: string) {
  const { token } = (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body;
  return (await app.call<any>("POST", "/api/chat", { body: { message }, token })).body;
}

test("an admin connects a model, reads what the check struck out, and is told when the model fails", async ({
  page,
}) => {
  const model = await startModelServer(({ path, headers, cite }) => {
    if (headers.authorization !== `Bearer ${KEY}`) return { status: 401, error: "Incorrect API key" };
    const data = [{ id: "test-model" }, { id: "old-model", shutdown_date: "2027-01-14" }];
    if (path.endsWith("/models")) return { status: 200, json: { data } };
    return answer(
      ["Your first consultation takes 45 minutes.", cite("45")],
      ["A consultation costs £40.", cite("£60")],
    );
  });
  const body = { title: "Prices", body: "A first consultation lasts 45 minutes. A consultation costs £60." };
  await app.call("PUT", "/api/admin/articles/prices", { body });
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/model`);

  const connection = page.getByRole("form", { name: "Model" });
  await connection.getByLabel("Provider", { exact: true }).selectOption("Another OpenAI-compatible server");
  await connection.getByLabel("Base URL").fill(model.url);
  await connection.getByRole("button", { name: "List models" }).click();
  await expect(connection.getByText("The list could not be fetched.")).toBeVisible();
  await connection.getByLabel("API key").fill(KEY);
  await connection.getByRole("button", { name: "List models" }).click();
  await connection.getByLabel("Offered by the provider").selectOption("old-model");
  await expect(connection.getByText("The provider shuts this model down on")).toBeVisible();
  await connection.getByLabel("Offered by the provider").selectOption("test-model");
  await expect(connection.getByLabel("Model name")).toHaveValue("test-model");
  for (const [key, result] of [
    ["wrong", "The provider refused the key."],
    [KEY, "Connected."],
  ] as const) {
    await connection.getByLabel("API key").fill(key);
    await connection.getByRole("button", { name: "Test connection" }).click();
    await expect(connection.getByText(result)).toBeVisible();
  }
  await connection.getByRole("button", { name: "Save" }).click();
  await expect(connection.getByText("A key is stored.")).toBeVisible();
  await expect(connection.getByLabel("API key")).toHaveValue("");

  const limits = page.getByRole("form", { name: "Limits" });
  await limits.getByLabel("Tokens a day").fill("lots");
  await limits.getByRole("button", { name: "Save" }).click();
  await expect(limits.getByText("Use a whole number.")).toBeVisible();
  await limits.getByLabel("Tokens a day").fill("５０，０００");
  await limits.getByRole("button", { name: "Save" }).click();
  await expect(limits.getByText("Saved")).toBeVisible();
  expect((await app.call<any>("GET", "/api/admin/settings")).body.budgets.dayTokens).toBe(50_000);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const { conversationId, reply } = await ask("How long is a first consultation?");
  expect(reply.text).toBe("Your first consultation takes 45 minutes.\n\n> A consultation costs £60.");
  await page.goto(`${app.url}/admin/inbox/${conversationId}`);
  await page.getByRole("button", { name: "Trace" }).click();
  const trace = page.getByRole("dialog");
  await expect(trace.getByText("940 tokens")).toBeVisible();
  await expect(trace.getByText("2 sentences from: Prices")).toBeVisible();
  await expect(trace.getByRole("deletion")).toHaveText("A consultation costs £40.");
  await expect(trace.getByText("A figure, date, link or contact detail is not in the cited text.")).toBeVisible();

  model.close();
  expect((await ask("How long is a first consultation?")).reply.kind).toBe("answer");
  await page.context().addCookies([{ name: "frontdesk.locale", value: "zh", url: app.url }]);
  await page.goto(`${app.url}/admin/settings/model`);
  await expect(page.getByText("无法连接服务商")).toBeVisible();
  await page.getByLabel("接口地址").fill(`${model.url}/elsewhere`);
  await expect(page.getByText("已保存的密钥不会发往新地址")).toBeVisible();
});
