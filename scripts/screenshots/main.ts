import { type Browser, chromium, type Page } from "@playwright/test";
import { signIn } from "@/e2e/support/frontdesk";
import { widgetOn } from "@/e2e/support/widget";
import { languageTag } from "@/lib/contracts/locale";
import { findChromium } from "@/scripts/set-up/find-chromium.mjs";
import { makeHistory } from "./make-history";
import { CHINESE, ENGLISH, type Script } from "./script";
import { setStage, type Stage } from "./stage";

type Picture = keyof typeof PICTURES;

const WINDOW = { width: 1280, height: 800 };

const PICTURES = {
  async timeline(page, { app }, { regular }) {
    await show(page, `${app.url}/admin/people/timeline?contact=${encodeURIComponent(regular.contact)}`);
    // The sidebar is as tall as the window, so a full-page picture would cut it short.
    await page.setViewportSize({ ...WINDOW, height: await page.evaluate(() => document.body.scrollHeight) });
  },
  async inbox(page, { app }) {
    await show(page, `${app.url}/admin/inbox`);
    await page.keyboard.press("j");
    await page.locator("[data-role=visitor]").first().waitFor();
  },
  insights: (page, { app }) => show(page, `${app.url}/admin/insights`),
  async widget(page, { app }, script) {
    await show(page, app.url);
    const widget = widgetOn(page, script.locale);
    await widget.open();
    for (const question of script.widget) await widget.ask(question);
  },
} satisfies Record<string, (page: Page, stage: Stage, script: Script) => Promise<void>>;

const browser = await chromium.launch({ executablePath: findChromium() });
await photograph(browser, ENGLISH, ["timeline", "inbox", "insights", "widget"], "");
await photograph(browser, CHINESE, ["timeline", "widget"], "-zh");
await browser.close();

async function photograph(browser: Browser, script: Script, pictures: Picture[], suffix: string): Promise<void> {
  const stage = await setStage(script);
  try {
    const now = await makeHistory(stage, script);
    const page = await browser.newPage({
      locale: languageTag(script.locale),
      timezoneId: script.settings.timeZone,
      reducedMotion: "reduce",
    });
    await page.clock.setSystemTime(now);
    await signIn(page, stage.app);
    for (const picture of pictures) {
      await page.setViewportSize(WINDOW);
      await PICTURES[picture](page, stage, script);
      const path = `docs/images/${picture}${suffix}.png`;
      await page.screenshot({ path });
      console.log(path);
    }
    await page.close();
  } finally {
    await stage.app.stop();
  }
}

async function show(page: Page, url: string): Promise<void> {
  await page.goto(url, { waitUntil: "networkidle" });
  // On a busy machine the network also falls idle before the page has asked for its data.
  await page.locator(".animate-spin").first().waitFor({ state: "detached" });
}
