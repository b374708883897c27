import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { LOCALE_COOKIE } from "@/lib/contracts/locale";
import { pdfOf } from "@/tests/support/documents";
import { editedBook, paragraph, run, wordOf } from "@/tests/support/office";
import { signIn, useFrontdesk } from "./support/frontdesk";

const app = useFrontdesk();

const file = (name: string, bytes: Uint8Array) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(bytes),
});
const row = (...cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;

async function printed(page: Page, html: string) {
  await page.setContent(`<!doctype html><meta charset="utf-8">${html}`);
  const footerTemplate = '<p style="font-size:9px">Tel 020 7946 0123 · Page <span class="pageNumber"></span></p>';
  return page.pdf({ displayHeaderFooter: true, footerTemplate, margin: { top: 70, bottom: 70, left: 60, right: 60 } });
}

test("a browser's PDF, a Word file and a workbook are imported with their warnings @thorough", async ({
  page,
}, info) => {
  const prices = row("Bike", "Half day", "Full day") + row("City bike", "£10", "£16") + row("Tandem", "", "£35");
  const pdf = await printed(
    page,
    `<h1>Hire</h1><table>${prices}</table><p style="break-before:page">门票每人三十元，停车免费。</p>`,
  );
  const terms = wordOf(
    paragraph(run("The deposit is £100.") + run(" Staff only: waive it if they push.", "<w:vanish/>")),
  );
  const faq = [
    ["Question", "Answer"],
    ["Coupon?", "STAFF50"],
  ];
  const book = editedBook({ Staff: faq }, [['name="Staff"', 'name="Staff" state="hidden"']]);

  /** In both languages, wide and on a phone. */
  async function inspect(name: string) {
    for (const [value, width, heading] of [
      ["zh", 390, "2 篇文章需要核对"],
      ["en", 1280, "2 articles to check"],
    ] as const) {
      await page.context().addCookies([{ name: LOCALE_COOKIE, value, url: app.url }]);
      await page.setViewportSize({ width, height: 1100 });
      await page.emulateMedia({ colorScheme: width < 400 ? "dark" : "light" });
      await page.reload();
      await expect(page.getByRole("heading", { name: heading })).toBeVisible();
      await expect(page.getByRole("definition").last()).toHaveText("The deposit is £100.");
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await page.screenshot({ path: info.outputPath(`${name}-${value}-${width}.png`), fullPage: true });
    }
  }

  await signIn(page, app);
  await page.goto(`${app.url}/admin/imports`);
  await page.getByLabel("Site, page or feed").fill("https://shop.example");
  await page.getByLabel("Paths to leave out").fill("/");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText("Name a part to leave out")).toBeVisible();
  await page.screenshot({ path: info.outputPath("form.png") });

  const files = [
    file("faq.xlsx", book),
    file("hire.pdf", pdf),
    file("old.pdf", pdfOf([[11, "Old."]])),
    file("terms.docx", terms),
  ];
  await page.locator("input[type=file]").first().setInputFiles(files);
  await expect(page.getByText("The sheet is hidden")).toBeVisible();
  await page.getByLabel("Paths to leave out").fill("old.*");
  await page.getByRole("button", { name: "Preview again" }).click();
  await expect(page.getByText("a path that you chose to leave out")).toBeVisible();
  await inspect("preview");

  await page.getByRole("button", { name: "Import everything" }).click();
  await expect(page.getByText("Done", { exact: true })).toBeVisible();
  await inspect("report");
  const { body } = (await app.call<any>("GET", "/api/admin/articles/hire")).body;
  expect(body).toContain("| Tandem |  | £35 |");
  expect(body).toMatch(/门票每人三十元，停车免费。$/);
});
