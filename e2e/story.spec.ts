import { expect, test } from "@playwright/test";
import { bookingMessages } from "@/lib/i18n/bookings";
import { shellMessages } from "@/lib/i18n/console-shell";
import { timelineMessages } from "@/lib/i18n/timeline";
import { startHostSite, useFrontdesk } from "./support/frontdesk";
import { widgetOn } from "./support/widget";

const STORIES = [
  {
    locale: "en",
    browser: { locale: "en-GB", timezoneId: "Europe/London" },
    setUp: { name: "Your name", email: "Email", password: "Password", create: "Create account", signIn: "Sign in" },
    written: "How much does a logo cost?",
    quote: "Logo design costs £900.",
    article: { title: "Pricing", slug: "pricing" },
    unwritten: "Do you make mobile games?",
    discount: "Can you give me a discount?",
    details: "020 7946 0958, tomorrow at 3",
    contact: "+442079460958",
    followUp: "Called, and sent a quote.",
  },
  {
    locale: "zh",
    browser: { locale: "zh-CN", timezoneId: "Asia/Shanghai" },
    setUp: { name: "你的姓名", email: "邮箱", password: "密码", create: "创建账户", signIn: "登录" },
    written: "标志设计多少钱？",
    quote: "设计的价格是8000元。",
    article: { title: "价格", slug: "pricing-zh" },
    unwritten: "你们做手机游戏吗？",
    discount: "能给我打个折吗？",
    details: "138 0013 8000，明天下午三点",
    contact: "+8613800138000",
    followUp: "已回电，报价已发出。",
  },
] as const;

for (const story of STORIES) {
  test.describe(story.locale, () => {
    const app = useFrontdesk({ ADMIN_EMAIL: "", ADMIN_PASSWORD: "", RATE_LIMITS: "on" });
    test.use(story.browser);

    test("from a first start to a person's timeline", async ({ page: owner, browser }) => {
      const { setUp, locale } = story;
      const t = bookingMessages[locale];
      async function enterAccount(button: string) {
        await owner.getByLabel(setUp.email).fill("owner@example.com");
        await owner.getByLabel(setUp.password, { exact: true }).fill("a long enough password");
        await owner.getByRole("button", { name: button }).click();
        await owner.waitForURL("**/admin");
      }

      await test.step("the owner follows the printed link", async () => {
        await owner.goto(/Set-up: +(\S+)/.exec(app.output())![1]!);
        await owner.getByLabel(setUp.name).fill("Owner");
        await enterAccount(setUp.create);
        await owner.getByRole("button", { name: shellMessages[locale].signOut }).click();
        await owner.waitForURL("**/sign-in");
      });

      const visitor = await (await browser.newContext(story.browser)).newPage();
      const widget = widgetOn(visitor, locale);
      await visitor.goto((await startHostSite(app)).url);
      await widget.open();

      await test.step("a visitor gets an answer, a stop and a handoff", async () => {
        const answer = await widget.ask(story.written);
        await expect(answer).toContainText(story.quote);
        await answer.getByText(story.article.title, { exact: true }).first().click();
        await expect(answer.getByRole("link").first()).toHaveAttribute(
          "href",
          new RegExp(`/articles/${story.article.slug}#`),
        );
        await expect(await widget.ask(story.unwritten)).toHaveAttribute("data-kind", "stop");
        await expect(await widget.ask(story.discount)).toHaveAttribute("data-kind", "handoff");
      });

      await test.step("they give a number and a time, and confirm the card", async () => {
        await expect(await widget.ask(story.details)).toHaveAttribute("data-kind", "draft");
        expect((await app.call<any>("GET", "/api/admin/bookings")).body.items).toEqual([]);
        await widget.button(widget.t.confirm).click();
        await expect(widget.replies.last()).toHaveAttribute("data-kind", "receipt");
        const [booking] = (await app.call<any>("GET", "/api/admin/bookings")).body.items;
        expect(booking).toMatchObject({ source: "assistant", contact: story.contact, topic: story.discount });
        expect(new Date(booking.startsAt).toLocaleTimeString("en-GB", { timeZone: story.browser.timezoneId })).toBe(
          "15:00:00",
        );
      });

      await test.step("the owner signs in, opens the chat behind the booking, and follows up", async () => {
        await enterAccount(setUp.signIn);
        await owner.getByRole("navigation").getByRole("link", { name: shellMessages[locale].bookings }).click();
        await owner.waitForURL("**/admin/bookings");
        await owner
          .getByRole("link")
          .filter({ hasText: story.discount })
          .filter({ hasText: t.sources.assistant })
          .click();
        await owner.getByRole("link", { name: t.openChat }).click();
        await expect(owner.getByText(story.unwritten)).toBeVisible();
        await owner.goBack();
        await owner.getByLabel(t.followUp).fill(story.followUp);
        await owner.getByRole("button", { name: t.addFollowUp }).click();
        await expect(owner.getByLabel(t.followUp)).toHaveValue("");
      });

      await test.step("the timeline holds all of it, in order", async () => {
        await owner.getByRole("link", { name: t.timeline }).click();
        await owner.waitForURL("**/timeline?*");
        const inOrder = [
          story.written,
          story.quote,
          story.unwritten,
          story.discount,
          timelineMessages[locale].sources.assistant,
          story.followUp,
        ];
        await expect(owner.getByRole("main")).toContainText(
          new RegExp(inOrder.map((text) => text.replace(/[.?]/g, "\\$&")).join("[^]*")),
        );
      });
    });
  });
}
