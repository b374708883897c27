import { simpleParser } from "mailparser";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { connection, db } from "@/lib/db/database";
import { applyRetention } from "@/lib/privacy/apply-retention";
import { admin, call, newVisitor, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { startSmtpServer } from "@/tests/support/smtp-server";
import { leftAddress, mailState, openLinkIn, resumeLinkIn, sendMailAfter } from "@/tests/support/visitor-mail";
import { mailReach } from "./mail-reach";
import { takeMail } from "./receiving/take-mail";

const MIA = "mia@example.com";
const DAY = 86_400;

let smtp: Awaited<ReturnType<typeof startSmtpServer>>;

useDatabase();
beforeEach(async () => {
  withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] });
  smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  await admin("PATCH", "/api/admin/settings", { siteName: "Harbour Prints" });
  await admin("PUT", "/api/admin/mail-server", smtp.settings);
});

const lastMail = () => simpleParser(smtp.mails.at(-1)!.raw);
const textsOf = ({ body }: { body: any }) => body.items.map(({ text }: any) => text);
const waiting = async () => (await admin("GET", "/api/admin/waiting")).body.items;

async function mailedReply(text = "Sorry! We will send another.") {
  const visitor = await leftAddress(MIA);
  const replyId = await visitor.reply(text);
  await sendMailAfter(121);
  return { visitor, replyId, mail: await lastMail() };
}

describe("a reply that was not seen", () => {
  test("leaves after two minutes, with later ones in the same mail and without those that were seen", async () => {
    const visitor = await leftAddress(MIA);
    const seen = await visitor.reply("One moment.");
    await visitor.call("PUT", `/api/conversations/${visitor.id}/presence`, { presence: "here", seen: [seen] });
    const first = await visitor.reply("We will <b>replace</b> it.");
    await sendMailAfter(100);
    const second = await visitor.reply("Is Tuesday good?");
    expect(smtp.mails).toEqual([]);
    await sendMailAfter(21);
    await sendMailAfter(300);
    expect(smtp.mails).toMatchObject([{ to: [MIA] }]);
    const { text, html, subject, from } = await lastMail();
    expect([subject, from!.value[0]!.name]).toEqual(["A reply from Harbour Prints", "Harbour Prints"]);
    expect(text).toMatch(/<b>replace<\/b> it\.[^]*Tuesday/);
    expect(html).not.toContain("<b>replace");
    expect(`${text} ${html}`).not.toMatch(/One moment|Rowan|Rowntree/);
    const states = await Promise.all([seen, first, second].map(mailState));
    expect(states.map((state) => state!.status)).toEqual(["cancelled", "sent", "sent"]);
  });

  test("is written in the chat's language, and two chats of one address are two mails", async () => {
    await (await leftAddress(MIA, "我的包裹摔坏了，我要投诉")).reply("抱歉，我们重寄一份。");
    await (await leftAddress(MIA)).reply("Sorry!");
    await sendMailAfter(121);
    const mails = await Promise.all(smtp.mails.map(({ raw }) => simpleParser(raw)));
    expect(mails.map(({ subject }) => subject)).toEqual(["来自 Harbour Prints 的回复", "A reply from Harbour Prints"]);
    expect(mails[0]!.text).not.toContain("Sorry");
  });

  test("is tried again as the same mail, and an address that is refused puts the visitor back in the queue", async () => {
    const visitor = await leftAddress(MIA);
    const replyId = await visitor.reply("Sorry!");
    await admin("PUT", "/api/admin/mail-server", { ...smtp.settings, password: "wrong" });
    await sendMailAfter(121);
    expect(await mailState(replyId)).toMatchObject({
      status: "retrying",
      cause: { en: expect.stringContaining("535") },
    });
    const { reference } = await db().outgoingMessage.findFirstOrThrow();
    await admin("PUT", "/api/admin/mail-server", smtp.settings);
    await sendMailAfter(0);
    expect((await lastMail()).messageId).toContain(reference);

    const gone = await leftAddress("gone@example.com");
    const refused = await gone.reply("Sorry!");
    await sendMailAfter(121);
    expect(await mailState(refused)).toMatchObject({ status: "failed", cause: { en: expect.stringContaining("550") } });
    expect(await waiting()).toMatchObject([{ id: gone.id }]);
  });

  test("is given up after a day without a mail server, and the visitor waits again", async () => {
    const visitor = await leftAddress(MIA);
    const replyId = await visitor.reply("Sorry!");
    await admin("DELETE", "/api/admin/mail-server");
    while ((await mailState(replyId))!.status !== "failed") {
      expect(await waiting()).toEqual([]);
      await sendMailAfter(DAY / 2);
    }
    expect(await waiting()).toMatchObject([{ id: visitor.id }]);
  });

  test("goes to a corrected address, and not to the next person at that browser", async () => {
    const { visitor, mail } = await mailedReply();
    await visitor.reply("Is Tuesday good?");
    await visitor.say("Sorry, wrong address, it is mia.r@example.com");
    visitor.conversationId = undefined;
    await visitor.say("Hello");
    await visitor.call("POST", "/api/leads", {
      contact: "bo@example.com",
      message: "Hi",
      conversationId: visitor.conversationId,
    });
    await sendMailAfter(121);
    await sendMailAfter(1);
    expect(smtp.mails.map(({ to }) => to)).toEqual([[MIA], ["mia.r@example.com"]]);
    expect((await call("POST", "/api/resumed-chats", { body: { link: resumeLinkIn(mail.text) } })).status).toBe(404);
  });

  test("staff are told why it cannot be mailed, and nothing is queued", async () => {
    const [byPhone, byMail] = [await leftAddress("+442079460018"), await leftAddress(MIA)];
    expect(await mailReach(byPhone.id)).toEqual({ address: null, blockedBy: "no_address" });
    expect(await mailReach(byMail.id)).toEqual({ address: MIA, blockedBy: null });
    await byPhone.reply("Sorry!");
    await admin("DELETE", "/api/admin/mail-server");
    expect(await mailReach(byMail.id)).toEqual({ address: MIA, blockedBy: "no_server" });
    await byMail.reply("Sorry!");
    expect(await db().outgoingMessage.count()).toBe(0);
  });
});

test("opening the stop link changes nothing; one click stops what waits and what follows, until it is undone", async () => {
  const { visitor, mail } = await mailedReply();
  const { unsubscribe } = mail.headers.get("list") as any;
  expect(smtp.mails[0]!.head).toContain("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
  const opened = await call("GET", unsubscribe.url);
  expect(mail.text).toContain(new URL(opened.headers.get("location")!).searchParams.get("token"));
  expect((await mailReach(visitor.id)).blockedBy).toBeNull();
  expect((await call("POST", unsubscribe.url.replace(/.$/, "x"))).status).toBe(404);

  const queued = await visitor.reply("Still there?");
  const form = { body: "List-Unsubscribe=One-Click", headers: { "content-type": "application/x-www-form-urlencoded" } };
  expect((await call("POST", unsubscribe.url, form)).status).toBe(204);
  await sendMailAfter(121);
  expect(smtp.mails).toHaveLength(1);
  expect(await mailState(queued)).toMatchObject({
    status: "failed",
    cause: { en: expect.stringContaining("no more") },
  });
  expect((await mailReach((await leftAddress("mia+shop@example.com")).id)).blockedBy).toBe("stopped");
  await call("DELETE", unsubscribe.url);
  expect((await mailReach(visitor.id)).blockedBy).toBeNull();
});

describe("the link", () => {
  test("shows the mailed replies onward, and nothing else that the first browser has", async () => {
    const { visitor, mail } = await mailedReply();
    const guest = await openLinkIn(mail.text);
    await admin("DELETE", `/api/admin/conversations/${visitor.id}/takeover`);
    const { draft, id: cardId } = await visitor.say("Please call me any time on +44 20 7946 0018 about my parcel", {
      clientMessageId: "1",
    });
    const [earliest] = await visitor.messages();
    for (const query of ["", "?cursor=0", `?after=${earliest.id}`]) {
      expect(textsOf(await guest.read(query))).toEqual(["Sorry! We will send another."]);
    }

    const conversationId = visitor.id;
    for (const [index, message] of ["What did I say earlier?", `confirm ${draft.code}`, "call me back"].entries()) {
      const said = await guest.call("POST", "/api/chat", { message, conversationId, clientMessageId: `${index}` });
      expect(said.body).toEqual({ conversationId, reply: null });
    }
    await guest.call("POST", "/api/chat", { message: "call me back", conversationId, clientMessageId: "2" });
    await visitor.reply("Noted.");
    expect(textsOf(await guest.read())).toHaveLength(5);
    expect(await db().booking.count()).toBe(0);

    visitor.conversationId = undefined;
    await visitor.say("Hello");
    const refused = [
      await guest.call("GET", `/api/conversations/${visitor.conversationId}/messages`),
      await guest.call("POST", "/api/chat", { message: "Hello", conversationId: visitor.conversationId }),
      await guest.call("PATCH", `/api/drafts/${draft.id}`, { topic: "x" }),
      await guest.call("POST", `/api/drafts/${draft.id}/renewal`),
      await guest.call("POST", "/api/bookings", { draftId: draft.id, contact: MIA, topic: "x" }),
      await guest.call("PUT", `/api/messages/${cardId}/feedback`, { feedback: "up" }),
      await guest.call("POST", "/api/leads", { contact: MIA, message: "x", conversationId }),
    ];
    expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 404));
    const fresh = await guest.call("POST", "/api/chat", { message: "Please call me back" });
    expect(fresh.body.reply.asking).toBe("contact");
    expect(JSON.stringify(fresh.body)).not.toMatch(/mia|7946/i);
  });

  test("marks a reply seen, and ends after seven days for those who opened it too", async () => {
    const { visitor, mail } = await mailedReply();
    const guest = await openLinkIn(mail.text);
    const seen = [await visitor.reply("Is Tuesday good?")];
    await guest.call("PUT", `/api/conversations/${visitor.id}/presence`, { presence: "here", seen });
    await sendMailAfter(7 * DAY - 60);
    expect([smtp.mails.length, (await guest.read()).status]).toEqual([1, 200]);
    await sendMailAfter(120);
    expect((await guest.read()).status).toBe(404);
    expect((await guest.call("POST", "/api/chat", { message: "Hi", conversationId: visitor.id })).status).toBe(404);
    expect((await call("POST", "/api/resumed-chats", { body: { link: resumeLinkIn(mail.text) } })).status).toBe(404);
  });

  test("cannot be made from the Message-ID or from what is stored", async () => {
    const { mail } = await mailedReply();
    const { reference } = await db().outgoingMessage.findFirstOrThrow();
    for (const link of [mail.messageId, reference, `${reference}-${reference}`, ""]) {
      expect((await call("POST", "/api/resumed-chats", { body: { link } })).status).toBe(404);
    }
  });
});

describe("a mail that comes back", () => {
  async function arrive(head: string, body = "Words") {
    const { visitor, replyId, mail } = await mailedReply();
    await takeMail(Buffer.from(`${head}\r\nIn-Reply-To: ${mail.messageId}\r\n\r\n${body}`));
    const last = (await visitor.messages()).at(-1);
    return { visitor, answer: last.id === replyId ? null : last.text, status: (await mailState(replyId))!.status };
  }
  const report = (action: string) =>
    `--b\r\nContent-Type: message/delivery-status\r\n\r\nAction: ${action}\r\nStatus: 4.4.1\r\n--b--`;
  const REPORT = "From: a@mx.example\r\nContent-Type: multipart/report; report-type=delivery-status; boundary=b";

  test.each([
    ["Precedence: auto_reply", "sent"],
    ["X-Autoreply: yes", "sent"],
    ["X-QQ-AUTO-REPLY: true", "sent"],
    ["Subject: Automatic reply: A reply from Harbour Prints", "sent"],
    ["Subject: 自动回复: 来自 Harbour Prints 的回复", "sent"],
    ["Content-Type: multipart/report; report-type=disposition-notification; boundary=b", "sent"],
    ["From: PostMaster@qq.example\r\nSubject: 退信", "failed"],
    ["From: MAILER-DAEMON@mx.example\r\nSubject: Warning: message delayed", "sent"],
  ])("with %j is no answer, and leaves the reply %s", async (head, status) => {
    expect(await arrive(head)).toMatchObject({ answer: null, status });
  });

  test("as a report fails the reply only when delivery has been given up", async () => {
    expect(await arrive(REPORT, report("delayed"))).toMatchObject({ answer: null, status: "sent" });
    expect(await arrive(REPORT, report("failed"))).toMatchObject({ answer: null, status: "failed" });
  });

  test("from a person is kept, says who else sent it and what is left in the mailbox, and changes no address", async () => {
    const head =
      "From: bo@example.com\r\nAuto-Submitted: no\r\nSubject: Re: 自动回复\r\nContent-Type: multipart/mixed; boundary=b";
    const file = "Content-Type: image/png\r\nContent-Disposition: attachment; filename=box.png\r\n\r\nx";
    const { visitor, answer } = await arrive(
      head,
      `--b\r\n\r\nMy email is bo@example.com\0 ${"x".repeat(10_000)}\r\n--b\r\n${file}\r\n--b--`,
    );
    expect(answer).toMatch(
      /^\[Sent from bo@example.com\]\n\nMy email is bo@example.com x+\n\n\[Cut short.*\n\n\[Attached.*box.png\]$/,
    );
    expect((await mailReach(visitor.id)).address).toBe(MIA);
  });
});

describe("someone who only used a form", () => {
  const post = async (route: string, body: object) => (await call("POST", `/api/${route}s`, { body })).body[route].id;

  test("is mailed at once and once, and their request is dealt with", async () => {
    const { cookie } = await signedIn("owner", "Ann");
    const lead = await post("lead", { contact: MIA, message: "Do you frame prints?" });
    const booking = await post("booking", { contact: "li@example.com", topic: "想问一下装裱" });
    const write = (route: string, text: string) =>
      call("POST", `/api/admin/${route}/mail`, { cookie, body: { text }, headers: { "idempotency-key": "k" } });
    const { conversationId } = (await write(`leads/${lead}`, "We do.")).body;
    expect((await write(`leads/${lead}`, "We do.")).body.conversationId).toBe(conversationId);
    await write(`bookings/${booking}`, "可以装裱。");
    await sendMailAfter(1);
    const mails = await Promise.all(smtp.mails.map(({ raw }) => simpleParser(raw)));
    expect(mails.map(({ text }) => text)).toEqual([
      expect.stringContaining("Ann:\nWe do."),
      expect.stringContaining("Ann：\n可以装裱。"),
    ]);
    expect(mails[0]!.text).not.toContain("frame");
    expect(await waiting()).toEqual([]);
    expect((await admin("GET", `/api/admin/bookings/${booking}/mail`)).body.last.status).toBe("sent");

    await (await openLinkIn(mails[0]!.text)).call("POST", "/api/chat", { message: "Good!", conversationId });
    expect(textsOf(await admin("GET", `/api/admin/timeline?contact=${MIA}`))).toEqual([
      "Do you frame prints?",
      "We do.",
      "Good!",
    ]);
    expect(await waiting()).toMatchObject([{ contact: MIA }]);
  });

  test("is refused, with nothing stored, when no mail can reach them", async () => {
    const lead = await post("lead", { contact: "+442079460018", message: "Ring me" });
    const refused = await admin("POST", `/api/admin/leads/${lead}/mail`, { text: "Hello" });
    expect([refused.status, refused.body.error.message]).toEqual([409, "They left no email address."]);
    expect([await db().conversation.count(), (await waiting()).length]).toEqual([0, 1]);
  });

  test("is exported and erased with what was mailed to them, and retention keeps only their stop", async () => {
    for (const contact of [MIA, "bo@example.com"]) {
      await admin("POST", `/api/admin/leads/${await post("lead", { contact, message: "Hi" })}/mail`, {
        text: `For ${contact}`,
      });
      await sendMailAfter(1);
      await call("POST", ((await lastMail()).headers.get("list") as any).unsubscribe.url);
    }
    const person = { contact: MIA, browsers: [] };
    const exported = (await admin("POST", "/api/admin/privacy/exports", person)).body;
    expect(exported).toMatchObject({
      mailStopped: { createdAt: expect.any(String) },
      sentToThem: [{ status: "sent" }],
    });
    expect(JSON.stringify(exported).match(/For \S+?@/g)).toEqual(["For mia@"]);
    const counts = () =>
      Promise.all([db().visitor.count(), db().message.count(), db().outgoingMessage.count(), db().mailStop.count()]);
    await admin("POST", "/api/admin/privacy/erasures", person);
    expect(await counts()).toEqual([1, 1, 1, 1]);
    await admin("PATCH", "/api/admin/settings", { retentionDays: 1 });
    await applyRetention(new Date(Date.now() + 2 * DAY * 1000));
    expect(await counts()).toEqual([0, 0, 0, 1]);
  });
});

test("a receipt is off at first, holds nothing typed, and reaches one reader three times a day at most", async () => {
  const visitor = await newVisitor();
  const book = async (contact: string) => {
    const booked = await visitor.call("POST", "/api/bookings", {
      contact,
      name: "Win at evil.example",
      topic: "Cheap pills",
    });
    expect(booked.status).toBe(201);
  };
  await book(MIA);
  await admin("PATCH", "/api/admin/settings", { emailReceipts: true });
  await Promise.all(
    ["mia.r@gmail.com", "MiaR@gmail.com", "miar+1@gmail.com", "m.iar@googlemail.com", "+442079460018"].map(book),
  );
  await sendMailAfter(1);
  expect(smtp.mails).toHaveLength(3);
  const { subject, text, html } = await lastMail();
  expect(text).toContain("not a confirmed appointment");
  expect([subject, text, html].join()).not.toMatch(/evil|pills|mia/i);
  await sendMailAfter(DAY);
  await book("miar@gmail.com");
  await sendMailAfter(1);
  expect(smtp.mails).toHaveLength(4);
});

test("a stop, a link and its reader outlast a backup and restore", async () => {
  const { visitor, mail } = await mailedReply();
  const guest = await openLinkIn(mail.text);
  await call("POST", (mail.headers.get("list") as any).unsubscribe.url);
  const folder = mkdtempSync(path.join(tmpdir(), "mail-backup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeBackup(connection(), path.join(folder, "site.gz"));
  await db().mailStop.deleteMany();
  await restoreBackup(connection(), path.join(folder, "site.gz"), true);
  expect((await mailReach(visitor.id)).blockedBy).toBe("stopped");
  expect(textsOf(await guest.read())).toHaveLength(1);
});
