import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import type { ParsedMail } from "mailparser";
import { DESK, HAS_MAIL_SERVERS, LOST, type MailServers, startMailServers } from "@/tests/support/mail-servers";
import { signIn, startHostSite, useFrontdesk } from "./support/frontdesk";
import { widgetOn } from "./support/widget";

const MIA = "mia@visitor.test";
const SOON = { timeout: 40_000 };

test.skip(!HAS_MAIL_SERVERS, "needs Postfix and Dovecot, and root");

let servers: MailServers;
const app = useFrontdesk(async () => {
  servers = await startMailServers();
  return { ALLOW_PRIVATE_HOSTS: "127.0.0.1", NODE_EXTRA_CA_CERTS: servers.certificate };
});
test.afterAll(() => servers?.stop());

const linkIn = (mail: ParsedMail, page: string) => new RegExp(`http\\S+/mail/${page}\\S+`).exec(mail.text!)![0];

async function seriousFaults(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id }) => id);
}

test("from a closed tab to the resumed chat, an answer by mail, a bounce and a stop @thorough", async ({
  page,
  browser,
}) => {
  test.slow();
  await app.call("PATCH", "/api/admin/settings", { body: { siteName: "Harbour Prints" } });
  await signIn(page, app);
  const dialog = page.getByRole("dialog");

  await test.step("an admin sets the mail server, at first with the wrong encryption", async () => {
    await page.goto(`${app.url}/admin/settings/notifications`);
    await page.getByRole("button", { name: "Set a mail server" }).click();
    await dialog.getByLabel("Host").fill("127.0.0.1");
    await dialog.getByLabel("Port").fill(String(servers.ports.submission));
    await dialog.getByLabel("User name").fill(DESK.username);
    await dialog.getByLabel("Password", { exact: true }).fill(DESK.password);
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("does not begin with TLS. Choose STARTTLS")).toBeVisible();
    await page.getByRole("button", { name: "Edit", exact: true }).click();
    await dialog.getByLabel("Encryption").selectOption("starttls");
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("The sign-in works.")).toBeVisible();
  });

  const site = await startHostSite(app);
  const tab = await browser.newPage();
  await tab.goto(site.url);
  const widget = widgetOn(tab);
  await widget.open();
  await widget.ask("I want to complain, my parcel to Rowan Close came broken");
  await widget.button(widget.t.leaveMessage).click();
  await widget.leadForm.getByLabel(widget.t.contact).fill(MIA);
  await widget.leadForm.getByRole("textbox").last().fill("The frame is cracked");
  await widget.button(widget.t.leadSend).click();
  await expect(widget.replies.last()).toHaveAttribute("data-kind", "receipt");
  await tab.close();
  site.close();

  const [{ conversationId }] = (await app.call<any>("GET", "/api/admin/leads")).body.items;
  const staffView = async () => JSON.stringify((await app.call("GET", `/api/admin/timeline?contact=${MIA}`)).body);
  await app.call("POST", "/api/leads", { body: { contact: LOST, message: "Do you frame maps?" }, token: null });

  async function writeTo(address: string, text: string) {
    await page.goto(`${app.url}/admin/leads`);
    await page.getByRole("button", { name: "All", exact: true }).click();
    await page
      .getByRole("listitem")
      .filter({ hasText: address })
      .getByRole("button", { name: "Write an email" })
      .click();
    await dialog.getByLabel("Your message").fill(text);
    await dialog.getByRole("button", { name: "Send" }).click();
    await expect(dialog.getByText("Emailed")).toBeVisible(SOON);
  }

  // A reply waits two minutes. A mail written from the message leaves at once, and takes that reply along.
  await app.call("POST", `/api/admin/conversations/${conversationId}/messages`, { body: { text: "We are sorry." } });
  await writeTo(MIA, "Shall we send another?");
  await expect.poll(() => servers.filesOf(MIA), SOON).toHaveLength(1);
  const [mail] = (await servers.mailOf(MIA)) as [ParsedMail];

  const phone = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await phone.goto(linkIn(mail, "chat"));
  const resumed = widgetOn(phone);
  await expect(resumed.staffMessages).toHaveText([/We are sorry/, /Shall we send another/]);
  await expect(resumed.dialog).not.toContainText(/Rowan|cracked|mia@/);
  await expect(resumed.dialog).toContainText("earlier messages are not shown");
  await resumed.send("Yes please");
  await expect.poll(staffView).toContain("Yes please");
  await app.call("POST", `/api/admin/conversations/${conversationId}/messages`, { body: { text: "It leaves today." } });
  await phone.reload();
  await expect(resumed.questions).toHaveText([/Yes please/]);
  await expect(resumed.staffMessages).toHaveCount(3);
  expect(await seriousFaults(phone)).toEqual([]);

  await test.step("an answer and a bounce are read once the mailbox is set", async () => {
    const text = `Thank you!\n\nOn 4 Jan 2027 at 10:02, <${DESK.username}> wrote:\n${mail.text!.replace(/^/gm, "> ")}`;
    await servers.receive({ from: MIA, subject: `Re: ${mail.subject}`, inReplyTo: mail.messageId, text });
    await writeTo(LOST, "We do.");
    await expect.poll(() => servers.filesOf(DESK.username), SOON).toHaveLength(2);
    await app.call("PUT", "/api/admin/mailbox", { body: servers.mailbox });
    await expect(dialog.getByText(/came back undelivered.*unknown user/)).toBeVisible(SOON);
    await expect(resumed.questions).toHaveText([/Yes please/, /Thank you!$/], SOON);
  });

  await phone.goto(linkIn(mail, "stop"));
  expect(await seriousFaults(phone)).toEqual([]);
  await phone.getByRole("button", { name: "Stop these emails" }).click();
  await expect(phone.getByRole("heading")).toHaveText("These emails are stopped");
  await phone.goto(linkIn(mail, "chat").slice(0, -1));
  await expect(phone.getByRole("heading")).toHaveText("This link no longer works");
  await phone.close();
});
