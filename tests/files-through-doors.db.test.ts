import { simpleParser } from "mailparser";
import MailComposer from "nodemailer/lib/mail-composer/index.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { takeAnswer } from "@/lib/connections/outgoing/take-answer";
import { FILE_LIMITS } from "@/lib/contracts/file-limits";
import { db } from "@/lib/db/database";
import { takeMail } from "@/lib/mail/receiving/take-mail";
import { admin, withEnvironment } from "./support/api";
import { digest, filesStaffSee, staffSendFile } from "./support/attachments";
import { connect, latestChat, work } from "./support/connections";
import { useDatabase } from "./support/database";
import { formOf, padded, PDF, PNG, WEBP } from "./support/files";
import { startOfficialAccount } from "./support/official-account-stand-in";
import { startSmtpServer } from "./support/smtp-server";
import { leftAddress, mailState, openLinkIn, sendMailAfter } from "./support/visitor-mail";
import { refuse } from "./support/wechat";
import { startWecom } from "./support/wecom-stand-in";

useDatabase();

const LI = "oLi";
const MIA = "mia@example.com";

describe("by email", () => {
  async function open(options = {}) {
    withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] });
    const smtp = await startSmtpServer(options);
    onTestFinished(smtp.close);
    await admin("PUT", "/api/admin/mail-server", smtp.settings);
    return { mia: await leftAddress(MIA), mails: () => Promise.all(smtp.mails.map(({ raw }) => simpleParser(raw))) };
  }

  test("a file goes attached, and the link opens only the files from that mail on", async () => {
    const { mia, mails } = await open();
    const own = await mia.call("POST", `/api/attachments?conversationId=${mia.id}`, formOf("passport", PNG));
    const quote = await staffSendFile(mia.id, "报价单.pdf", PDF);
    await sendMailAfter(121);
    const [mail] = await mails();
    expect(mail!.attachments).toMatchObject([{ filename: "报价单.pdf", contentType: "application/pdf", content: PDF }]);
    expect(mail!.text).toContain("Attached: 报价单.pdf");

    const reader = await openLinkIn(mail!.text);
    const sent = await reader.call("POST", `/api/attachments?conversationId=${mia.id}`, formOf("signed", PDF));
    expect(sent).toMatchObject({ status: 201, body: { reply: null } });
    const later = await mia.call("POST", `/api/attachments?conversationId=${mia.id}`, formOf("later", PNG));
    const statuses: number[] = [];
    for (const { attachments } of [own.body.message, quote.body, sent.body.message, later.body.message])
      statuses.push((await reader.call("GET", `/api/conversations/${mia.id}/attachments/${attachments[0].id}`)).status);
    expect(statuses).toEqual([404, 200, 200, 404]);
  });

  test("files that are too much for one mail go in two", async () => {
    const { mia, mails } = await open();
    const first = await staffSendFile(mia.id, "a.pdf", PDF);
    await staffSendFile(mia.id, "b.pdf", padded(PDF, FILE_LIMITS.bytes));
    await sendMailAfter(121);
    await sendMailAfter(121);
    expect((await mails()).map(({ attachments }) => attachments.map(({ filename }) => filename))).toEqual([
      ["a.pdf"],
      ["b.pdf"],
    ]);
    expect((await mailState(first.body.id))!.status).toBe("sent");
  });

  test("a file that the server refuses is offered through the link, and the mail says so", async () => {
    const taken: string[] = [];
    const { mia } = await open({
      async onData(stream: any, _session: unknown, done: any) {
        const { attachments, text = "" } = await simpleParser(stream);
        if (attachments.length > 0) return done(Object.assign(new Error("Too big"), { responseCode: 552 }));
        taken.push(text);
        done();
      },
    });
    const sent = await staffSendFile(mia.id, "plans.pdf", PDF);
    await sendMailAfter(121);
    expect((await mailState(sent.body.id))!.cause!.en).toMatch(/went without them/);
    expect(taken).toEqual([expect.stringContaining("plans.pdf could not be attached. Open the conversation")]);
  });

  test("an answer brings its pictures and PDFs once, names the rest, and keeps no half of a file", async () => {
    const { mia, mails } = await open();
    await mia.reply("Could you send a photo?");
    await sendMailAfter(121);
    const photo = padded(PNG, 30_000);
    const answer = async (messageId: string) =>
      new MailComposer({
        from: MIA,
        messageId,
        inReplyTo: (await mails())[0]!.messageId,
        text: "Here.",
        html: 'Here.<img src="cid:logo"><img src="cid:photo">',
        attachments: [
          { filename: "logo.png", cid: "logo", content: PNG },
          { filename: "photo.png", cid: "photo", content: photo },
          { filename: "drawing.svg", content: "<svg/>" },
          { filename: "发票.pdf", content: padded(PDF, 3_000) },
        ],
      })
        .compile()
        .build();
    const [one, two] = [await answer("<one@example.com>"), await answer("<two@example.com>")];
    for (const source of [one, one]) await takeMail(source);
    await takeMail(two.subarray(0, -1_000), async () => null);
    expect((await filesStaffSee(mia.id)).slice(-2)).toEqual([
      {
        text: "Here.\n\n[Attached, and kept in the mailbox: drawing.svg]",
        files: { "photo.png": digest(photo), "发票.pdf": digest(padded(PDF, 3_000)) },
      },
      { text: "Here.\n\n[Attached, and kept in the mailbox: photo.png, drawing.svg, 发票.pdf]", files: {} },
    ]);
    expect(await db().attachment.count()).toBe(2);
  });
});

describe("through WeCom", () => {
  async function open() {
    const wecom = await startWecom();
    const { deliver } = await connect(wecom);
    async function send(type: string, name: string, bytes?: Buffer) {
      if (bytes) wecom.api.media.set(name, { type, name, bytes });
      wecom.writes(LI, { msgtype: type, [type]: { media_id: name } });
      await wecom.notify(deliver);
      await work();
    }
    return { wecom, send };
  }

  test("pictures and PDFs come in, and staff are told why anything else did not", async () => {
    const { send } = await open();
    await send("image", "id.jpg", PNG);
    await send("file", "合同.pdf", PDF);
    await send("file", "表.xlsx", Buffer.from("not a picture"));
    await send("file", "large.pdf", padded(PDF, FILE_LIMITS.bytes + 1));
    await send("image", "expired");
    await db().attachment.updateMany({ where: { type: "image/png" }, data: { size: FILE_LIMITS.visitorBytes } });
    await send("image", "more.png", PNG);
    await db().attachment.updateMany({ where: { type: "image/png" }, data: { size: PNG.length } });
    expect(await filesStaffSee((await latestChat()).id)).toEqual([
      { text: "[图片]", files: { "wechat.png": digest(PNG) } },
      { text: "[文件]", files: { "合同.pdf": digest(PDF) } },
      ...["只保存 10 MB", "只保存 10 MB", "未能从微信取回", "超过 50 MB"].map((why) => ({
        text: expect.stringContaining(why),
        files: {},
      })),
    ]);
  });

  test("a busy service is asked again, with no second reply", async () => {
    const { wecom, send } = await open();
    wecom.api.before = (path) => (path.endsWith("media/get") ? refuse(-1) : undefined);
    await send("image", "id.jpg", PNG);
    wecom.api.before = () => {};
    await db().incomingMessage.updateMany({ data: { dueAt: new Date() } });
    await work();
    expect([await db().attachment.count(), wecom.texts(LI).length]).toEqual([1, 1]);
  });

  test("staff's files go as what the rules allow, once each, and a refusal shows", async () => {
    const { wecom, send } = await open();
    await send("image", "id.jpg", PNG);
    const { id } = await latestChat();
    const files = { "a.png": PNG, "报价.pdf": PDF, "large.png": padded(PNG, 3 * 2 ** 20) };
    for (const [name, bytes] of Object.entries(files)) await staffSendFile(id, name, bytes);
    wecom.api.after = (path) => (path.endsWith("send_msg") ? refuse(-1) : undefined);
    await work();
    wecom.api.after = () => {};
    await work({ retrying: true });
    const received = wecom
      .chat(LI)
      .received.flatMap(({ file }) => (file ? [[file.type, file.name, digest(file.bytes)]] : []));
    expect(received).toEqual(
      Object.entries(files).map(([name, bytes], index) => [index ? "file" : "image", name, digest(bytes)]),
    );

    wecom.api.before = (path) => (path.endsWith("media/upload") ? refuse(40006) : undefined);
    const refused = await staffSendFile(id, "b.webp", WEBP);
    await work();
    expect(await mailState(refused.body.id)).toMatchObject({
      status: "failed",
      cause: { en: expect.stringMatching(/type or size/) },
    });
  });
});

describe("through an official account", () => {
  async function open(options = {}, changes = {}) {
    const account = await startOfficialAccount(options);
    const { deliver } = await connect(account, changes);
    account.api.media.set("id", { type: "image", name: "id.jpg", bytes: PNG });
    const answer = account.message(LI, { MsgType: "image", MediaId: "id" })(deliver);
    await expect.poll(() => db().incomingMessage.count(), { timeout: 30_000 }).toBe(1);
    await work();
    await answer;
    return { account, id: (await latestChat()).id };
  }

  test("pictures go both ways, never as words in an answer, and a PDF is refused before it is stored", async () => {
    const { account, id } = await open();
    expect(await filesStaffSee(id)).toEqual([{ text: "[图片]", files: { "wechat.png": digest(PNG) } }]);
    for (const bytes of [PDF, WEBP]) {
      expect((await staffSendFile(id, "a", bytes)).body.error.message).toMatch(/only JPEG, PNG and GIF/);
    }
    const sent = await staffSendFile(id, "map.png", PNG);
    const { contact } = await db().correspondent.findFirstOrThrow();
    const limits = { messages: 5, hours: 48, textBytes: 2_048 };
    expect(await takeAnswer(db(), { contact, locale: "zh", limits, canSend: true })).not.toContain("[图片]");
    await work({ retrying: true });
    expect(account.chat(LI).pushed.at(-1)).toBe("image: map.png");
    expect([(await mailState(sent.body.id))!.status, await db().attachment.count(), account.api.broken]).toEqual([
      "sent",
      2,
      [],
    ]);
  });

  test("one that turns out to be unverified fails the picture, and refuses the next", async () => {
    const { id } = await open({ verified: false });
    await db().connection.updateMany({ data: { sendingRefused: false } });
    const sent = await staffSendFile(id, "map.png", PNG);
    await work({ retrying: true });
    expect(await mailState(sent.body.id)).toMatchObject({
      status: "failed",
      cause: { en: expect.stringMatching(/verified/) },
    });
    expect((await staffSendFile(id, "map.png", PNG)).status).toBe(422);
  });

  test("without an AppSecret, staff are told that a picture could not be fetched", async () => {
    const { id } = await open({}, { appSecret: undefined });
    expect(await filesStaffSee(id)).toEqual([{ text: expect.stringContaining("未能从微信取回"), files: {} }]);
  });
});
