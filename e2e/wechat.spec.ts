import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { refuse } from "@/tests/support/wechat";
import { startWecom } from "@/tests/support/wecom-stand-in";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { everyItem } from "./support/operate";
import { deliverTo } from "./support/wechat";

const app = useFrontdesk();

test.use({ locale: "zh-CN" });

test("an admin connects WeCom, mends its refusal, and answers a customer from the inbox @thorough", async ({
  page,
}) => {
  test.slow();
  const wecom = await startWecom();
  const { corpId, secret, token, aesKey, apiBase } = wecom.settings;
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/wechat`);
  await page.getByRole("button", { name: "连接 微信客服" }).click();
  const fields = { "企业 ID": corpId, Secret: secret, Token: token, EncodingAESKey: "short", 转发地址: apiBase };
  for (const [name, value] of Object.entries(fields)) await page.getByRole("textbox", { name }).fill(value);
  await page.getByRole("button", { name: "保存" }).click();
  await expect(page.getByText("EncodingAESKey 是 43 位字母和数字。")).toBeVisible();
  await page.getByRole("textbox", { name: "EncodingAESKey" }).fill(aesKey);
  await page.getByRole("button", { name: "保存" }).click();

  const panel = page.getByRole("region", { name: corpId });
  const deliver = deliverTo(app, new URL(await panel.locator("code").innerText()).pathname);
  wecom.api.before = () => refuse(60020);
  await panel.getByRole("button", { name: "测试连接" }).click();
  await expect(panel.getByRole("alert")).toContainText("“企业可信 IP”里添加 203.0.113.7");
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
  wecom.api.before = () => {};
  await panel.getByRole("button", { name: "测试连接" }).click();
  await expect(panel).toContainText("密钥有效");

  for (const text of ["标志设计多少钱？", "能便宜点吗？"]) {
    const before = wecom.texts("wmCustomer01").length;
    wecom.writes("wmCustomer01", text);
    await wecom.notify(deliver);
    await expect.poll(() => wecom.texts("wmCustomer01"), { timeout: 60_000 }).toHaveLength(before + 1);
  }
  await expect(panel).toContainText("正在接收消息", { timeout: 15_000 });

  const [chat] = await everyItem(app, "/api/admin/conversations");
  await page.goto(`${app.url}/admin/inbox/${chat.id}`);
  await expect(page.getByText("还能发 4 条（共 5 条）")).toBeVisible();
  await page.locator("main textarea").fill("您好，两个标志一起做可以优惠。");
  await page.getByRole("button", { name: /^发送/ }).click();
  await expect.poll(() => wecom.texts("wmCustomer01").at(-1)).toBe("您好，两个标志一起做可以优惠。");
  await expect(page.getByText("还能发 3 条（共 5 条）")).toBeVisible({ timeout: 15_000 });

  await page.goto(`${app.url}/admin/people`);
  await page.getByRole("link", { name: /微信客户 omer01/ }).click();
  await expect(page.getByRole("article").first().locator("header")).toContainText("微信客服");
  wecom.api.close();
});
