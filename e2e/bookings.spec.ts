import { expect, test } from "@playwright/test";
import { signIn, startHostSite, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk({ SAMPLE_SITE: "off" });
const settings = (body: object) => app.call("PATCH", "/api/admin/settings", { body });

test.use({ timezoneId: "Australia/Melbourne" });

test("a request goes from the form to the queue, in both zones, and is followed up @thorough", async ({ page }) => {
  await settings({ timeZone: "America/Los_Angeles", phoneRegion: "US" });
  await page.goto(`${app.url}/book`);
  const send = page.getByRole("button", { name: "Send request" });
  await expect(send).toBeEnabled();
  await page.getByLabel("Name").fill("Mia Chen");
  await page.getByLabel("Phone, email or WeChat").fill("0491 570 156");
  await page.getByLabel("What is it about?").fill("A new logo");
  await page.getByLabel("Day").fill("2020-12-17");
  await page.getByLabel("From").fill("09:00");
  await send.click();
  await expect(page.getByText("add the country code")).toBeVisible();
  await expect(page.getByText("That time has already passed.")).toBeVisible();
  await expect(page.getByLabel("What is it about?")).toHaveValue("A new logo");

  await page.getByLabel("Phone, email or WeChat").fill("+61 491 570 156");
  await page.getByLabel("Day").fill("2090-12-17");
  // The request arrives and its answer is lost, so the visitor sends it again.
  await page.route("**/api/bookings", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await send.click();
  await expect(page.getByText("could not be reached")).toBeVisible();
  await send.click();
  await expect(page.getByRole("heading", { name: "has been passed on" })).toBeFocused();

  await signIn(page, app);
  await page.goto(`${app.url}/admin/bookings`);
  const row = page.getByRole("link", { name: /Mia Chen/ });
  await expect(row).toHaveCount(1);
  await expect(row).toContainText(/Form.*16 December 2090, 14:00.*17 December 2090, 09:00/);
  await page.getByRole("searchbox").fill("Mia");
  await row.click();
  await page.getByLabel("What happened?").fill("Called; sending a quote.");
  await page.getByRole("button", { name: "Record follow-up" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Called; sending a quote." })).toBeVisible();
  await expect(page.getByRole("button", { name: "Contacted" })).toHaveAttribute("aria-pressed", "true");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Add to calendar").click()]);
  expect(file.suggestedFilename()).toBe("call-back.ics");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("Mia");
});

test("hours that the owner sets are offered by the form on another site, until booking is switched off @thorough", async ({
  page,
}) => {
  await settings({ contactDetails: "hello@example.com", widget: { theme: "dark" } });
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/booking`);
  await page.getByRole("button", { name: "Add hours" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved")).toBeVisible();

  const body = `<iframe src="${app.url}/embed/book?lang=zh" width="600" height="760"></iframe>`;
  const host = await startHostSite(app, { body, allowed: false });
  await page.goto(host.url);
  const form = page.frameLocator("iframe");
  await expect(form.getByRole("main")).toHaveCSS("background-color", "rgb(23, 24, 28)");
  await form.getByRole("button", { name: /星期/ }).last().click();
  await form.getByLabel("电话、邮箱或微信").fill("微信 zhang_wei");
  await form.getByLabel("想聊什么？").fill("网站改版");
  await form.getByRole("button", { name: "发送请求" }).click();
  await expect(form.getByText("你的回电请求已转交")).toBeVisible();
  const [booking] = (await app.call<any>("GET", "/api/admin/bookings")).body.items;
  expect(booking.contact).toBe("wechat:zhang_wei");
  expect(Date.parse(booking.endsAt) - Date.parse(booking.startsAt)).toBe(8 * 3_600_000);

  await settings({ bookingEnabled: false });
  await page.reload();
  await expect(form.getByText("目前不接受回电预约")).toBeVisible();
  await expect(form.getByText("hello@example.com")).toBeVisible();
  host.close();
});

test("a message left is marked handled and reopened @thorough", async ({ page }) => {
  await app.call("POST", "/api/leads", {
    token: null,
    body: { contact: "jo@example.com", message: "Do you do signs?" },
  });
  await signIn(page, app);
  await page.goto(`${app.url}/admin/leads`);
  await page.getByRole("button", { name: "Mark handled" }).click();
  await expect(page.getByRole("button", { name: "Reopen" })).toBeVisible();
  await page.reload();
  await expect(page.getByText("No open messages")).toBeVisible();
  await page.getByRole("button", { name: "Show all messages" }).click();
  await page.getByRole("button", { name: "Reopen" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Do you do signs?" })).toContainText("Mark handled");
});
