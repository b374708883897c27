import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { ADMIN } from "@/scripts/instance/start-instance";
import { fillSite } from "./support/fill-site";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { pagesUnder } from "./support/pages";

const app = useFrontdesk({ ADMIN_EMAIL: "", ADMIN_PASSWORD: "", ALLOW_PRIVATE_HOSTS: "127.0.0.1" });

/** While one tab waits for its page's data, another is checked. */
const TABS = 2;

test.use({ reducedMotion: "reduce" });

test("no page has a serious fault for axe in either theme, or is wider than a phone @thorough", async ({
  page,
  context,
}) => {
  test.slow();
  const setUpLink = new URL(/Set-up: +(\S+)/.exec(app.output())![1]!);
  await check(page, setUpLink.pathname + setUpLink.search);
  const token = setUpLink.searchParams.get("token");
  const body = { token, name: "Ann", ...ADMIN, timeZone: "Europe/London", phoneRegion: "GB" };
  expect((await app.call("POST", "/api/set-up", { body, token: null })).status).toBeLessThan(300);

  // The first import unpublishes the sample, and a signed-in browser is not shown the sign-in form.
  for (const path of ["/", "/sign-in"]) await check(page, path);
  const filled = await fillSite(app);
  await signIn(page, app);
  const paths = pagesUnder(".")
    .filter((path) => path !== "/" && path !== "/sign-in")
    .map((path) => filled[path] ?? path);
  expect(paths).toEqual(expect.arrayContaining(["/admin", "/admin/settings/team", "/book"]));
  expect(
    paths.filter((path) => path.includes("[")),
    "Give fillSite an address for these",
  ).toEqual([]);

  const tabs = await Promise.all(Array.from({ length: TABS }, () => context.newPage()));
  await Promise.all(
    tabs.map(async (tab) => {
      for (let path = paths.pop(); path; path = paths.pop()) await test.step(path, () => check(tab, path!));
    }),
  );
});

/** Every rule in the light on a desktop. Then, in the dark on a phone, those that colours or width can change. */
async function check(page: Page, path: string): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: "light" });
  const response = await page.goto(app.url + path);
  expect(response?.status(), path).toBe(200);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  expect.soft(await seriousFaults(page), `${path}, light`).toEqual([]);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  const rules = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "button-name", "link-name"];
  expect.soft(await seriousFaults(page, rules), `${path}, dark`).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${path}, width`).toBe(390);
}

async function seriousFaults(page: Page, rules?: string[]): Promise<string[]> {
  // Legacy mode opens no second page for each run, and describing what passed would take longer than the checks.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
