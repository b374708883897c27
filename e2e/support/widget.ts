import { expect, type Page } from "@playwright/test";
import { widgetEnglish } from "@/lib/i18n/widget-en";
import { launcherMessages } from "@/lib/i18n/widget-launcher";
import { widgetChinese } from "@/lib/i18n/widget-zh";

export type Widget = ReturnType<typeof widgetOn>;

/** The widget's parts, found as a screen reader finds them. Playwright's locators see into an open shadow root. */
export function widgetOn(page: Page, locale: "en" | "zh" = "en") {
  const t = locale === "zh" ? widgetChinese : widgetEnglish;
  const root = page.locator("frontdesk-widget");
  const dialog = root.getByRole("dialog");
  const log = dialog.getByRole("log");
  const input = dialog.getByRole("textbox", { name: t.messageLabel, exact: true });
  const launcher = root.getByRole("button", { name: launcherMessages[locale].open });
  const replies = log.locator("[data-role=assistant]");
  const button = (name: string) => dialog.getByRole("button", { name, exact: true });

  async function open() {
    await launcher.click();
    await expect(dialog.getByText(t.disclosure)).toBeVisible();
  }

  async function send(text: string) {
    await input.fill(text);
    await input.press("Enter");
  }

  /** Sends, waits for the assistant's reply, and returns it. It has a `data-kind`. */
  async function ask(text: string) {
    const before = await replies.count();
    await send(text);
    await expect(replies).toHaveCount(before + 1);
    return replies.nth(before);
  }

  return {
    t,
    launcher,
    dialog,
    log,
    input,
    replies,
    questions: log.locator("[data-role=visitor]"),
    staffMessages: log.locator("[data-role=staff]"),
    /** The newest call-back card. It has a `data-state`; `button(t.confirm)` sends it. */
    card: dialog.getByRole("form", { name: t.draft }).last(),
    /** Opened by `button(t.leaveMessage)`, and sent by `button(t.leadSend)`. */
    leadForm: dialog.getByRole("form", { name: t.leaveMessage }),
    button,
    open,
    send,
    ask,
  };
}
