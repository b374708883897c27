import { expect, test } from "@playwright/test";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { pagesUnder } from "./support/pages";

const app = useFrontdesk({ ADMIN_EMAIL: "", ADMIN_PASSWORD: "", RATE_LIMITS: "on" });

const ANN = { email: "ann@example.com", password: "ann's long password" };
const BO = { email: "bo@example.com", password: "bo's long password" };

const CONSOLE_PAGES = pagesUnder("admin").map((path) => path.replace(/\[\w+\]/g, "missing"));

test.describe.configure({ mode: "serial" });

test("the printed link sets up once, with the place taken from the browser @thorough", async ({ browser }) => {
  const page = await (await browser.newContext({ locale: "en-US", timezoneId: "Asia/Shanghai" })).newPage();
  await page.goto(`${app.url}/admin`);
  await expect(page.getByRole("heading", { name: "Open the set-up link" })).toBeVisible();

  const link = /Set-up: +(\S+)/.exec(app.output())![1]!;
  await page.goto(link);
  await expect(page.getByLabel("Phone region")).toHaveValue("CN");
  await page.getByRole("button", { name: "中文" }).click();
  await expect(page.getByLabel("时区")).toHaveValue("Asia/Shanghai");
  await page.getByLabel("你的姓名").fill("Ann");
  await page.getByLabel("邮箱").fill(ANN.email);
  await page.getByLabel("密码").fill("short");
  await page.getByRole("button", { name: "创建账户" }).click();
  await expect(page.getByText("至少需要 10 个字符。")).toBeVisible();
  await page.getByLabel("密码").fill(ANN.password);
  await page.getByRole("button", { name: "创建账户" }).click();
  await expect(page).toHaveURL(`${app.url}/admin`);
  const { body } = await app.call("GET", "/api/admin/settings");
  expect(body).toMatchObject({ timeZone: "Asia/Shanghai", phoneRegion: "CN", staffLocale: "zh" });

  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Frontdesk 已完成设置" })).toBeVisible();
});

test("no console page opens without a session @thorough", async ({ request }) => {
  expect(CONSOLE_PAGES).toEqual(expect.arrayContaining(["/admin", "/admin/settings/team", "/admin/inbox/missing"]));
  for (const path of CONSOLE_PAGES) {
    const landed = new URL((await request.get(app.url + path)).url());
    expect(landed.pathname, path).toBe("/sign-in");
  }
});

test("an admin signs in, invites an owner and removes them, which ends their session @thorough", async ({
  page,
  browser,
}) => {
  await page.goto(`${app.url}/admin/settings/team`);
  await page.getByLabel("Email").fill(ANN.email);
  await page.getByLabel("Password").fill("a wrong password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("The email or password is wrong.")).toBeVisible();
  await page.getByLabel("Password").fill(ANN.password);
  await page.getByLabel("Password").press("Enter");
  await expect(page).toHaveURL(`${app.url}/admin/settings/team`);

  await page.getByLabel("Role of Ann").selectOption("owner");
  await expect(page.getByText("This is the last admin.")).toBeVisible();
  await page.getByRole("button", { name: "Invite someone" }).click();
  await page.getByLabel("Email").fill(BO.email);
  await page.getByRole("button", { name: "Create link" }).click();
  const link = await page.getByRole("dialog").locator("code").innerText();

  const bo = await (await browser.newContext()).newPage();
  await bo.goto(link);
  await bo.getByLabel("Your name").fill("Bo");
  await bo.getByLabel("Password").fill(BO.password);
  await bo.getByRole("button", { name: "Join" }).click();
  await expect(bo).toHaveURL(`${app.url}/admin`);
  for (const path of CONSOLE_PAGES.filter((each) => /^\/admin\/(settings|articles|imports)/.test(each))) {
    expect((await bo.request.get(app.url + path)).url(), path).toBe(`${app.url}/admin`);
  }

  await page.reload();
  await page.getByRole("button", { name: "Remove Bo" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByText(BO.email)).toBeHidden();
  await bo.reload();
  await expect(bo.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("a changed password keeps this browser signed in, and guessing is told to wait @thorough", async ({ page }) => {
  await signIn(page, app, ANN);
  await page.goto(`${app.url}/admin/account`);
  await page.getByLabel("Current password").fill(ANN.password);
  await page.getByLabel("New password").fill("another long password");
  await page.getByLabel("New password").press("Enter");
  await expect(page.getByText("Saved")).toBeVisible();
  await page.reload();
  await page.getByLabel("Current password").waitFor();
  await page.getByRole("button", { name: "Sign out" }).click();

  await page.getByLabel("Email").fill(ANN.email);
  await page.getByLabel("Password").fill("another long password");
  for (let guess = 0; guess < 10; guess++) await signIn(page, app, ANN);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText(/Too many attempts. Try again in 1\d minutes./)).toBeVisible();
});
