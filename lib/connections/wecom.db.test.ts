import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, withEnvironment } from "@/tests/support/api";
import { connect, latestChat, transcript, useSampleSite, work } from "@/tests/support/connections";
import { useDatabase } from "@/tests/support/database";
import { type Deliver, HOURS_48, refuse } from "@/tests/support/wechat";
import { CORP_ID, startWecom, type Wecom } from "@/tests/support/wecom-stand-in";

useDatabase();
useSampleSite();

const LI = "wmLi";
const SEND = "/cgi-bin/kf/send_msg";

let wecom: Wecom, deliver: Deliver, id: string;

beforeEach(async () => {
  wecom = await startWecom();
  ({ id, deliver } = await connect(wecom));
});

async function news() {
  expect(await (await wecom.notify(deliver)).text()).toBe("success");
  await work();
}

async function say(content: string | object, person = LI) {
  wecom.writes(person, content);
  await news();
  return wecom.texts(person).at(-1) ?? "";
}

const problem = async () => (await admin("GET", "/api/admin/connections")).body.items[0].problem;

describe("the callback", () => {
  test("passes Tencent's sample vector, and only for the company that it was made for", async () => {
    const keys = { token: "QDG6eK", aesKey: "jWmYm7qr5nMoAUwZRjGtBxmz3KA1tkAj3ykkR6q2B2C" };
    const query = new URLSearchParams({
      msg_signature: "5c45ff5e21c57e6ad56bac8758b79b1d9ac89fd3",
      timestamp: "1409659589",
      nonce: "263014780",
      echostr: "P9nAzCzyDtyTWESHep1vC5X9xho/qYX3Zpb4yKa9SKld1DsH3Iyt3tP3zNdtp+4RPcs8TgAE7OaBO+FZXvnaqQ==",
    }).toString();
    const own = await connect(wecom, { ...keys, corpId: "wx5823bf96d3bd56c7" });
    expect(await (await own.deliver(query)).text()).toBe("1616140317555161061");
    expect((await (await connect(wecom, { ...keys, corpId: "wwOther" })).deliver(query)).status).toBe(403);
  });

  test("refuses a wrong signature and another company's id, and stores nothing", async () => {
    const before = await db().connection.findMany();
    wecom.writes(LI, "你好");
    expect((await wecom.notify(deliver, CORP_ID, "otherToken")).status).toBe(403);
    expect((await wecom.notify(deliver, "wwOther")).status).toBe(403);
    await work();
    expect([await db().feed.count(), await db().visitor.count()]).toEqual([0, 0]);
    expect(await db().connection.findMany()).toEqual(before);
  });

  test("keeps no secret in the clear, and returns none", async () => {
    await say("你好");
    const seen = JSON.stringify([await db().connection.findMany(), await admin("GET", "/api/admin/connections")]);
    const { secret, token, aesKey } = wecom.settings;
    for (const hidden of [secret, token, aesKey, wecom.api.token]) expect(seen).not.toContain(hidden);
    const moved = await admin("PATCH", `/api/admin/connections/${id}`, { apiBase: "http://127.0.0.1:9" });
    expect(Object.keys(moved.body.error.fields)).toEqual(["apiBase"]);
  });
});

describe("fetching", () => {
  test("answers none of the three days that a first fetch replays, and follows every page", async () => {
    for (const hours of [60, 30, 20, 5, 1]) wecom.writes("wmEarlier", "有人吗", Date.now() - hours * 3_600_000);
    for (const text of ["你好", "谢谢", "再见"]) wecom.writes(LI, text);
    await news();
    expect((await transcript()).filter((line) => line !== "assistant")).toEqual(
      ["你好", "谢谢", "再见"].map((text) => `visitor: ${text}`),
    );
    expect(wecom.texts(LI)).toEqual([/你好/, /不客气/, /再见/].map((words) => expect.stringMatching(words)));
    expect([wecom.api.tokensGiven, wecom.chat(LI).state, wecom.api.broken]).toEqual([1, 1, []]);
  });

  test("counts a message once, when its callback and even its page come again", async () => {
    await say("你好");
    await news();
    await db().feed.updateMany({ data: { cursor: null } });
    await news();
    expect([await transcript(), wecom.texts(LI).length]).toEqual([["visitor: 你好", "assistant"], 1]);
  });

  test("says which address to trust, and catches up once it is", async () => {
    wecom.api.before = () => refuse(60020);
    await say("你好");
    expect(await problem()).toContain("add 203.0.113.7 to the trusted IP addresses");
    wecom.api.before = () => ({ hello: "from another server" });
    expect((await admin("POST", `/api/admin/connections/${id}/test`)).body.problem).toContain("forwarder");
    wecom.api.before = () => {};
    expect((await admin("POST", `/api/admin/connections/${id}/test`)).body.problem).toBeNull();
    await work();
    expect(wecom.texts(LI)).toHaveLength(1);
  });

  test("fetches a new token when the old one ends early", async () => {
    await say("你好");
    wecom.api.token = "ended";
    await say("谢谢");
    expect([wecom.texts(LI).length, wecom.api.tokensGiven]).toEqual([2, 2]);
  });

  test("greets someone who opens the chat, and stores nothing of them", async () => {
    wecom.event(LI, { event_type: "enter_session", welcome_code: "code" });
    await news();
    expect([wecom.greetings, await db().visitor.count()]).toEqual([[expect.stringContaining("自动助手")], 0]);
  });
});

describe("the turn", () => {
  test("answers with its source, and stops without speaking of a form", async () => {
    expect(await say("标志设计多少钱？")).toMatch(/\d.*来源：\n.+ http:\/\/localhost:3000\/articles\/pricing-zh$/s);
    expect(await say("你们卖咖啡豆吗？")).toMatch(/没有找到.*回复“留言”/s);
  });

  test("takes a call-back from a tapped menu to its typed code", async () => {
    await say("转人工");
    const [item] = wecom.chat(LI).received.at(-1)!.menu!;
    expect(await say({ msgtype: "text", text: { content: item!.content, menu_id: item!.id } })).toContain("怎么联系你");
    await say("13800138000");
    const code = /回复“确认 (\d{4})”/.exec(await say("随时"))![1];
    expect(await db().booking.count()).toBe(0);
    expect(await say(`确认 ${code}`, "wmSomeoneElse")).toContain("没有发送");
    expect(await say(`确认 ${code}`)).toContain("已转交");
    expect(await db().booking.findMany()).toMatchObject([{ source: "assistant", contact: "+8613800138000" }]);
    expect(wecom.texts(LI).join()).not.toMatch(/卡片|表单|按钮|wecom-kf/);
  });

  test("takes a message without a form, under who they are on WeChat", async () => {
    await say("留言");
    expect(await say("算了")).toContain("没有留言");
    await say("我要留言");
    expect(await say("周六可以上门吗？")).toContain("留言已转交");
    await say("留言：周日也行");
    const contact = `wecom-kf:${CORP_ID}:${LI}`;
    const leads = await db().lead.findMany({ orderBy: { createdAt: "asc" } });
    expect(leads).toMatchObject(["周六可以上门吗？", "周日也行"].map((message) => ({ message, contact })));
    expect(await say("请给我回电")).toContain("怎么联系你");
  });

  test("passes a picture to staff, and says that it cannot read it", async () => {
    expect(await say({ msgtype: "image", image: { media_id: "media" } })).toContain("只能看懂文字");
    expect((await admin("GET", "/api/admin/waiting")).body.items).toHaveLength(1);
    expect(await db().event.findMany()).toMatchObject([{ type: "handoff.created", data: { text: "[图片]" } }]);
  });

  test("takes a face or a question mark for no question", async () => {
    for (const face of ["[微笑][OK]", "/::)", "👍"]) expect(await say(face)).toContain("随时问我");
    expect(await say("？？")).toContain("我在");
  });

  test("limits each person, tells them once, and keeps what they wrote", async () => {
    withEnvironment({ RATE_LIMITS: true });
    await say("你好");
    await db().rateLimit.updateMany({ data: { points: 40 } });
    for (const text of ["一", "二", "三"]) await say(text);
    expect(wecom.texts(LI).slice(1)).toEqual([expect.stringContaining("消息太多")]);
    expect(await transcript()).toContain("visitor: 三");
    expect(await say("你好", "wmWang")).toContain("自动助手");
  });

  test("begins a new conversation after a day's silence", async () => {
    await say("你好");
    await db().conversation.updateMany({ data: { lastMessageAt: new Date(Date.now() - HOURS_48) } });
    await say("你好");
    expect(await db().conversation.count({ where: { door: "wecom-kf" } })).toBe(2);
  });
});

describe("staff's replies", () => {
  let chat: Awaited<ReturnType<typeof latestChat>>;
  beforeEach(async () => {
    await say("转人工");
    chat = await latestChat();
  });

  test("stay within five messages, and the rest leaves when the customer writes", async () => {
    expect(await chat.allowance()).toMatchObject({ state: "open", messages: 5, messagesLeft: 4 });
    const long = "这是一句很长的说明。".repeat(280);
    const [first, second] = [await chat.reply(long), await chat.reply("说完了")];
    await work();
    expect(await chat.allowance()).toMatchObject({ state: "spent", messagesLeft: 0 });
    expect([(await first()).status, (await second()).status]).toEqual(["held", "held"]);
    expect(wecom.texts(LI).at(-1)).toContain("发一个“？”");
    await say("？");
    expect(
      wecom
        .texts(LI)
        .slice(1)
        .join("")
        .replace(/\n\n（.*?）/, ""),
    ).toBe(`${long}说完了`);
    expect([(await second()).status, wecom.api.broken]).toEqual(["sent", []]);
  });

  test("are held after 48 hours", async () => {
    await db().correspondent.updateMany({ data: { wroteAt: new Date(Date.now() - HOURS_48) } });
    const state = await chat.reply("在吗");
    await work();
    expect([(await chat.allowance()).state, (await state()).status, wecom.texts(LI).length]).toEqual([
      "closed",
      "held",
      1,
    ]);
  });

  test("keep their order through a retry, and one whose answer was lost is not doubled", async () => {
    wecom.api.after = (path) => (path === SEND ? refuse(-1) : undefined);
    const state = await chat.reply("第一条");
    await chat.reply("第二条");
    await work();
    expect(await state()).toMatchObject({
      status: "retrying",
      attempts: 1,
      cause: { zh: expect.stringContaining("繁忙") },
    });
    wecom.api.after = () => {};
    await work({ retrying: true });
    expect([wecom.texts(LI).slice(1), (await state()).status, await problem()]).toEqual([
      ["第一条", "第二条"],
      "sent",
      null,
    ]);
  });

  test("are marked failed when WeChat later says that it did not deliver", async () => {
    const state = await chat.reply("您好");
    await work();
    const fail_msgid = wecom.chat(LI).received.at(-1)!.msgid;
    wecom.event(LI, { event_type: "msg_send_fail", fail_msgid, fail_type: 10 });
    await news();
    expect(await state()).toMatchObject({ status: "failed", cause: { zh: expect.stringContaining("客户拒收") } });
    expect((await admin("GET", "/api/admin/waiting")).body.items).toHaveLength(1);
  });

  test("in WeCom itself are recorded, end the wait, and silence the assistant until the chat ends", async () => {
    wecom.staffWrite(LI, "zhang", "我来处理");
    await say("标志设计多少钱？");
    expect((await transcript()).slice(2)).toEqual(["staff: 我来处理", "visitor: 标志设计多少钱？"]);
    expect((await admin("GET", "/api/admin/waiting")).body.items).toEqual([]);
    expect([(await chat.allowance()).state, wecom.texts(LI).length, wecom.api.broken]).toEqual(["held-outside", 1, []]);
    wecom.chat(LI).state = 4;
    wecom.event(LI, { event_type: "session_status_change", change_type: 3 });
    await news();
    expect((await chat.allowance()).state).toBe("closed");
    expect(await say("你好")).toContain("自动助手");
  });

  test("fail, and say so, in a chat that is queued in WeCom or whose connection is gone", async () => {
    wecom.chat(LI).state = 2;
    const queued = await chat.reply("您好");
    await work();
    expect(await queued()).toMatchObject({
      status: "failed",
      cause: { en: expect.stringContaining("Answer it in WeCom") },
    });
    await admin("DELETE", `/api/admin/connections/${id}`);
    const gone = await chat.reply("还在吗");
    await work();
    expect([(await gone()).status, (await chat.allowance()).state]).toEqual(["failed", "removed"]);
  });
});
