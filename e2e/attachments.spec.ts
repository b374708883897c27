import { readFileSync } from "node:fs";
import { expect, type Locator, test } from "@playwright/test";
import { padded, PDF, PNG, pngOf } from "@/tests/support/files";
import { signIn } from "./support/frontdesk";
import { expectAccessible, useWorkshop } from "./support/widget-site";

const { app, visit } = useWorkshop();

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
const widthOf = (picture: Locator) => () => picture.evaluate((shown: any) => shown.naturalWidth ?? shown.width);

function hand(target: Locator, how: "paste" | "drop", name: string, bytes: Buffer) {
  return target.evaluate(
    (element, [type, name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
    },
    [how, name, [...bytes]] as const,
  );
}

test("pictures and PDFs go both ways, in a widget with the firm's logo and QR code @thorough", async ({
  page,
  browser,
}) => {
  await signIn(page, app);
  await page.goto(`${app.url}/admin/settings/widget`);
  for (const [name, side] of [
    ["Logo", 64],
    ["WeChat QR code", 200],
  ] as const) {
    const field = page.getByRole("group", { name });
    await field.locator("input").setInputFiles(file("picture.png", pngOf(side, side)));
    await expect.poll(widthOf(field.getByRole("img", { name }))).toBe(side);
  }
  await expect.poll(widthOf(page.locator(".head canvas"))).toBe(64);

  // The host's policy allows no pictures at all.
  const visitorPage = await (await browser.newContext()).newPage();
  const policy = `default-src 'none'; script-src ${app.url}; connect-src ${app.url}`;
  const widget = await visit(visitorPage, { headers: { "content-security-policy": policy } });
  await widget.open();
  await expect.poll(widthOf(widget.dialog.locator(".head canvas"))).toBe(64);
  const choosing = visitorPage.waitForEvent("filechooser");
  await widget.button(widget.t.attach).click();
  await (
    await choosing
  ).setFiles([file("huge.png", padded(PNG, 10 * 2 ** 20 + 1)), file("notes.png", Buffer.from("<p>Hello"))]);
  await hand(widget.input, "paste", "wheel.png", pngOf(120, 90));
  await hand(widget.log, "drop", "收据.pdf", PDF);
  await widget.button(widget.t.send).click();
  await expect(widget.replies).toHaveText([/cannot read pictures/, /cannot read pictures/]);
  await expect(widget.dialog.locator(".chosen .error")).toHaveText([/limit of 10 MB/, /Only pictures/]);
  await expect.poll(widthOf(widget.questions.locator("canvas"))).toBe(120);
  await widget.button(widget.t.wechatOffer).click();
  await expect(widget.dialog.getByRole("link", { name: widget.t.wechatCode })).toBeVisible();
  await expectAccessible(visitorPage, "frontdesk-widget");

  await page.goto(`${app.url}/admin/inbox?view=waiting`);
  await page.getByRole("list", { name: "Conversations" }).getByRole("link").click();
  await expect.poll(widthOf(page.getByRole("link", { name: /wheel\.png/ }).locator("img"))).toBe(120);
  const [receipt] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /收据/ }).click(),
  ]);
  expect([receipt.suggestedFilename(), readFileSync(await receipt.path())]).toEqual(["收据.pdf", PDF]);
  const box = page.getByRole("textbox", { name: "Your reply" });
  await hand(box, "paste", "报价单.pdf", PDF);
  await hand(box, "drop", "rim.png", pngOf(100, 80));
  await box.fill("Here is the quote.");
  await expectAccessible(page);
  await box.press("Enter");

  await expect(widget.staffMessages).toHaveCount(3, { timeout: 30_000 });
  await expect.poll(widthOf(widget.staffMessages.locator("canvas"))).toBe(100);
  const [quote] = await Promise.all([
    visitorPage.waitForEvent("download"),
    widget.button(widget.t.download("报价单.pdf")).click(),
  ]);
  expect(readFileSync(await quote.path())).toEqual(PDF);
});
