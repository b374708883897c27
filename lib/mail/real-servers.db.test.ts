import { readFileSync } from "node:fs";
import tls from "node:tls";
import type { ParsedMail } from "mailparser";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { admin, withEnvironment } from "@/tests/support/api";
import { digest, filesStaffSee } from "@/tests/support/attachments";
import { useDatabase } from "@/tests/support/database";
import { padded, PDF } from "@/tests/support/files";
import { DESK, HAS_MAIL_SERVERS, LOST, type MailServers, startMailServers } from "@/tests/support/mail-servers";
import { APP_SCOPE, OAUTH_APP, startTokenEndpoint } from "@/tests/support/token-endpoint";
import { leftAddress, mailState, sendMailAfter } from "@/tests/support/visitor-mail";
import { readMailbox } from "./receiving/read-mailbox";

const MIA = "mia@visitor.test";
const SOON = { timeout: 20_000 };

describe.skipIf(!HAS_MAIL_SERVERS)("against Postfix and Dovecot", () => {
  let servers: MailServers;
  let tokens: Awaited<ReturnType<typeof startTokenEndpoint>>;
  let distrust: () => void;

  useDatabase();
  beforeAll(async () => {
    tokens = await startTokenEndpoint(DESK.username);
    servers = await startMailServers(tokens.infoUrl);
  });
  afterAll(() => Promise.all([servers.stop(), tokens.close()]));
  beforeEach(async () => {
    withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"], PUBLIC_URL: "https://chat.firm.test" });
    // What NODE_EXTRA_CA_CERTS does, which a running process cannot be given.
    const { createSecureContext } = tls;
    const ca = readFileSync(servers.certificate);
    const trust = vi
      .spyOn(tls, "createSecureContext")
      .mockImplementation((options) => createSecureContext({ ...options, ca }));
    onTestFinished((distrust = () => trust.mockRestore()));
    servers.empty();
    await admin("PATCH", "/api/admin/settings", { siteName: "Harbour Prints" });
    await admin("PUT", "/api/admin/mail-server", servers.mailServer);
    await admin("PUT", "/api/admin/mailbox", servers.mailbox);
  });

  const read = () => readMailbox({ evenIfNotDue: true });
  const signIn = async (route: string) => (await admin("POST", `/api/admin/${route}/test`)).body;

  async function mailedReply(complaint?: string) {
    const visitor = await leftAddress(MIA, complaint);
    const replyId = await visitor.reply("Sorry! Shall we send another?");
    await sendMailAfter(121);
    await expect.poll(() => servers.filesOf(MIA), SOON).toHaveLength(1);
    const [mail] = await servers.mailOf(MIA);
    const answers = async () => {
      const messages = await visitor.messages();
      return messages.slice(messages.findIndex(({ id }) => id === replyId) + 1).map(({ text }) => text);
    };
    return { visitor, replyId, mail: mail!, answers };
  }

  const answerTo = ({ messageId, subject }: ParsedMail) => ({
    from: MIA,
    subject: `Re: ${subject}`,
    inReplyTo: messageId,
  });

  test("a reply goes out over STARTTLS, and its answer comes back once, whoever reads it and however often", async () => {
    const { visitor, mail, answers } = await mailedReply();
    expect(String(mail.headers.get("received"))).toMatch(/^from chat\.firm\.test .* with ESMTPSA /);
    await admin("DELETE", `/api/admin/conversations/${visitor.id}/takeover`);
    const quoted = mail.text!.replace(/^/gm, "> ");
    const text = `Yes please.\n\nOn Mon, 4 Jan 2027 at 10:02, Harbour Prints <${DESK.username}> wrote:\n${quoted}`;
    const answer = { ...answerTo(mail), messageId: "<one@visitor.test>", text };
    await servers.receive({ from: "news@visitor.test", subject: "Offers", text: "Nothing to do with any chat" });
    await servers.receive(answer);
    await Promise.all([read(), read()]);
    expect(await answers()).toEqual(["Yes please."]);

    await servers.receive(answer);
    await read();
    await servers.renumber();
    await read();
    // As after a crash between storing a mail and noting it.
    await db().setting.delete({ where: { key: "mailboxProgress" } });
    await read();
    expect(await answers()).toEqual(["Yes please."]);
    expect(await db().event.count({ where: { type: "message.created" } })).toBe(1);
    expect((await admin("GET", "/api/admin/waiting")).body.items).toMatchObject([{ id: visitor.id }]);
    expect((await admin("GET", "/api/admin/mailbox")).body).toMatchObject({
      checkedAt: expect.any(String),
      cause: null,
    });
    expect(servers.filesOf(DESK.username).filter((file) => /:2,\w/.test(file))).toEqual([]);
    expect(servers.log()).toMatch(/imap-login: .*Login: .*TLS/);
  });

  test("an HTML-only answer in GBK, from a program that drops the headers, is matched by what it quotes", async () => {
    const { mail, answers } = await mailedReply("我的包裹摔坏了，要投诉");
    const inGbk = Buffer.from("bac3b5c4a3acc7ebbcc4b5bdb9abcbbea1a3", "hex");
    const html = `<div>------------------&nbsp;原始邮件&nbsp;------------------</div>
      <div><b>发件人:</b> "Harbour Prints" &lt;${DESK.username}&gt;;</div><div><b>主题:</b>&nbsp;${mail.subject}</div>${mail.html}`;
    const body = Buffer.concat([
      inGbk,
      Buffer.from(html.replace(/\P{ASCII}/gu, (sign) => `&#${sign.codePointAt(0)};`)),
    ]);
    const head = `From: ${MIA}\r\nTo: ${DESK.username}\r\nContent-Type: text/html; charset=gb2312\r\nContent-Transfer-Encoding: base64`;
    const raw = `${head}\r\n\r\n${body.toString("base64").replace(/.{76}/g, "$&\r\n")}`;
    await servers.receive({ envelope: { from: MIA, to: DESK.username }, raw });
    await read();
    expect(await answers()).toEqual(["好的，请寄到公司。"]);
  });

  test("a file that reaches past the start of its mail comes in whole", async () => {
    const { visitor, mail } = await mailedReply();
    const content = padded(PDF, 3 * 2 ** 20);
    await servers.receive({ ...answerTo(mail), text: "Signed.", attachments: [{ filename: "合同.pdf", content }] });
    await read();
    expect((await filesStaffSee(visitor.id)).at(-1)).toEqual({
      text: "Signed.",
      files: { "合同.pdf": digest(content) },
    });
  });

  test("auto-replies and guessed tokens store nothing and send nothing", async () => {
    const { mail, replyId, answers } = await mailedReply();
    const forged = mail.messageId!.replace(/-\w+@/, `-${"0".repeat(32)}@`);
    await servers.receive({ ...answerTo(mail), text: "Away", headers: { "Auto-Submitted": "auto-replied" } });
    await servers.receive({ ...answerTo(mail), text: "Away", envelope: { from: "", to: DESK.username } });
    await servers.receive({ ...answerTo(mail), inReplyTo: forged, text: "Send it to me instead" });
    await read();
    expect(await answers()).toEqual([]);
    expect(await db().outgoingMessage.count()).toBe(1);
    expect(await mailState(replyId)).toMatchObject({ status: "sent" });
  });

  test("a bounce shows on the message, and the visitor waits again, once", async () => {
    const visitor = await leftAddress(LOST);
    const replyId = await visitor.reply("Sorry!");
    await sendMailAfter(121);
    expect(await mailState(replyId)).toMatchObject({ status: "sent" });
    await expect.poll(() => servers.filesOf(DESK.username), SOON).toHaveLength(1);
    await read();
    expect(await mailState(replyId)).toMatchObject({
      status: "failed",
      cause: { en: expect.stringContaining("unknown user"), zh: expect.stringContaining("退回") },
    });
    expect((await visitor.messages()).at(-1).id).toBe(replyId);
    expect((await admin("GET", "/api/admin/waiting")).body.items).toMatchObject([{ id: visitor.id }]);

    await visitor.reply("We will ring you.");
    await db().setting.delete({ where: { key: "mailboxProgress" } });
    await read();
    expect((await admin("GET", "/api/admin/waiting")).body.items).toEqual([]);
  });

  test("each wrong setting is told in plain words", async () => {
    const { ports, mailServer, mailbox } = servers;
    for (const [route, account, withTls] of [
      ["mail-server", mailServer, ports.smtps],
      ["mailbox", mailbox, ports.imaps],
    ] as const) {
      const causeWith = async (change: object) => {
        await admin("PUT", `/api/admin/${route}`, { ...account, ...change });
        return (await signIn(route)).cause;
      };
      expect(await causeWith({})).toBeNull();
      expect(await causeWith({ security: "tls", port: withTls })).toBeNull();
      expect(await causeWith({ security: "tls" })).toMatch(/^\S+ does not begin with TLS\. Choose STARTTLS[\w ,]+\.$/);
      expect(await causeWith({ password: "wrong" })).toContain("Check the user name and password");
      const deadline = new AbortController();
      const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementationOnce(() => {
        setTimeout(() => deadline.abort(new DOMException("", "TimeoutError")), 700);
        return deadline.signal;
      });
      expect(await causeWith({ port: withTls })).toContain("choose TLS");
      timeout.mockRestore();
    }
    await admin("PUT", "/api/admin/mail-server", { ...mailServer, security: "none" });
    expect((await signIn("mail-server")).cause).toContain("TLS or STARTTLS");

    await admin("PUT", "/api/admin/mail-server", mailServer);
    await admin("PUT", "/api/admin/mailbox", mailbox);
    distrust();
    for (const route of ["mail-server", "mailbox"]) expect((await signIn(route)).cause).toContain("is not trusted");
    withEnvironment({ ALLOW_PRIVATE_HOSTS: [] });
    await read();
    expect((await admin("GET", "/api/admin/mailbox")).body.cause).toContain("ALLOW_PRIVATE_HOSTS");
  });

  test("OAuth2 signs in to both, reuses its token, and keeps a renewed refresh token sealed", async () => {
    const app = { tokenUrl: tokens.tokenUrl, ...OAUTH_APP };
    const set = (route: string, account: object, oauth: object) =>
      admin("PUT", `/api/admin/${route}`, { ...account, password: undefined, oauth: { ...app, ...oauth } });
    const saved = [
      await set("mail-server", servers.mailServer, { scope: APP_SCOPE }),
      await set("mailbox", servers.mailbox, { refreshToken: tokens.refreshToken }),
    ];
    const { mail, answers } = await mailedReply();
    await servers.receive({ ...answerTo(mail), text: "Thanks" });
    await read();
    await read();
    expect(await answers()).toEqual(["Thanks"]);
    expect(tokens.grants).toEqual(["client_credentials", "refresh_token"]);
    expect(servers.log().match(/method=XOAUTH2/g)!.length).toBeGreaterThan(2);
    const stored = JSON.stringify([saved.map(({ body }) => body), await db().setting.findMany()]);
    for (const secret of [OAUTH_APP.clientSecret, "first-refresh", tokens.refreshToken])
      expect(stored).not.toContain(secret);

    tokens.accessTokens.clear();
    await read();
    expect((await admin("GET", "/api/admin/mailbox")).body.cause).toContain("the app has been given access");
    await read();
    expect((await admin("GET", "/api/admin/mailbox")).body.cause).toBeNull();

    tokens.refreshToken = "revoked";
    expect((await signIn("mailbox")).cause).toContain("expired or was revoked");
    await set("mail-server", servers.mailServer, { scope: APP_SCOPE, clientSecret: "old" });
    expect((await signIn("mail-server")).cause).toContain("Invalid client secret");
    const moved = await set("mail-server", servers.mailServer, { clientSecret: "", tokenUrl: `${tokens.tokenUrl}2` });
    expect(moved.body.error.fields).toHaveProperty(["oauth.clientSecret"]);
  });
});
