import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { startHostSite, useFrontdesk } from "./frontdesk";
import { widgetOn } from "./widget";

export const PRICE = { question: "How much does a wheel truing cost?", answer: "A wheel truing costs £18" };
export const HOURS = { question: "When is the workshop open?", answer: "Tuesday to Saturday" };
export const UNWRITTEN = "Do you sell kayaks?";
export const CALL_ME = "Please call me on +44 7400 123456 tomorrow at 3pm";

const PRICES_PAGE = `<div style="height:3000px"></div><p>A wheel truing costs <b>£18</b>, spokes included.</p>`;

/** An instance with a bicycle workshop's articles, and ways to visit a site of another origin that embeds it. */
export function useWorkshop() {
  const app = useFrontdesk({ SAMPLE_SITE: "off" });
  const sites: { close(): void }[] = [];

  async function startSite(options?: Parameters<typeof startHostSite>[1], url = app.url) {
    const site = await startHostSite({ ...app, url }, options);
    sites.push(site);
    return site;
  }

  test.beforeAll(async () => {
    const { url } = await startSite({ body: PRICES_PAGE, allowed: false });
    const articles = [
      { slug: "prices", title: "Repair prices", url, body: "A wheel truing costs **£18**, spokes included." },
      { slug: "hours", title: "Opening hours", body: "The workshop is open Tuesday to Saturday, from 9:00 to 18:00." },
      { slug: "hours-zh", title: "营业时间", body: "车行的营业时间是周二至周六，上午九点到下午六点。" },
    ];
    for (const body of articles) await app.call("PUT", `/api/admin/articles/${body.slug}`, { body });
  });
  test.afterAll(() => sites.forEach((site) => site.close()));

  async function visit(page: Page, options?: Parameters<typeof startHostSite>[1], url?: string) {
    await page.goto((await startSite(options, url)).url);
    return widgetOn(page);
  }

  return { app, startSite, visit };
}

/** What the widget keeps in this browser. */
export function savedIn(page: Page): Promise<any> {
  return page.evaluate(() => JSON.parse(Object.values(localStorage)[0] ?? "{}"));
}

export async function expectAccessible(page: Page, within?: string) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
