import { describe, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { laneWorker } from "@/lib/jobs/lane-worker";
import { admin } from "@/tests/support/api";
import { connect, latestChat, transcript, useSampleSite, work } from "@/tests/support/connections";
import { useDatabase } from "@/tests/support/database";
import { APP_ID, startOfficialAccount } from "@/tests/support/official-account-stand-in";
import { callback, type Deliver, xml } from "@/tests/support/wechat";
import { incomingLanes } from "./incoming/incoming-lanes";

useDatabase();
useSampleSite();

const LI = "oLi";

/** The clock stands still, so a callback is late only when a test says so. */
async function open(options: Parameters<typeof startOfficialAccount>[0], changes?: object) {
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const account = await startOfficialAccount(options);
  const { id, deliver } = await connect(account, changes);
  const inTime: Deliver = async (...request) => {
    const stop = await laneWorker(incomingLanes)(undefined as never);
    return deliver(...request).finally(stop);
  };
  const tooLate: Deliver = async (...request) => {
    const stored = await db().incomingMessage.count();
    const answer = deliver(...request);
    await expect.poll(() => db().incomingMessage.count(), { timeout: 30_000 }).toBe(stored + 1);
    vi.setSystemTime(Date.now() + 5_000);
    return answer;
  };
  const say = (content: Parameters<typeof account.message>[1], through = inTime) =>
    account.message(LI, content)(through);
  return { account, id, deliver, inTime, tooLate, say };
}

describe.each([true, false])("encrypted: %s", (encrypted) => {
  test("echoes the check of its address, answers in the callback, and gives a repeat the same answer", async () => {
    const { account, deliver, inTime } = await open({ encrypted });
    expect(await (await deliver(`${callback("")[0]}&echostr=123`)).text()).toBe("123");
    const question = account.message(LI, "标志设计多少钱？");
    const [answer, ...repeats] = [
      ...(await Promise.all([question(inTime), question(deliver)])),
      await question(deliver),
    ];
    expect(answer).toContain("/articles/pricing-zh");
    expect(repeats).toEqual([answer, answer]);
    expect(await account.message(LI, "谢谢")(inTime)).toContain("不客气");
    await work();
    expect([(await transcript()).length, account.chat(LI).pushed]).toEqual([4, []]);
  });
});

test("refuses a wrong signature, another app's id, plain text where there is a key, and a DOCTYPE", async () => {
  const { deliver } = await open({});
  const message = xml({ ToUserName: "gh", FromUserName: LI, MsgType: "text", Content: "你好", MsgId: 1 });
  const refused = [callback(message, APP_ID, "otherToken"), callback(message, "wxOther"), callback(message)];
  for (const request of refused) expect((await deliver(...request)).status).toBe(403);
  expect((await deliver(`${callback("", undefined, "otherToken")[0]}&echostr=123`)).status).toBe(403);
  expect((await deliver(...callback(`<!DOCTYPE xml [<!ENTITY a "b">]>${message}`, APP_ID))).status).toBe(400);
  expect([await db().incomingMessage.count(), await db().visitor.count()]).toEqual([0, 0]);
});

test("a verified account acknowledges a slow turn, and sends its reply and staff's afterwards", async () => {
  const { account, say, tooLate } = await open({});
  expect(await say("转人工", tooLate)).toBeNull();
  await work();
  await (await latestChat()).reply("a ]]> b <a href='https://example.com'>c</a>");
  await work();
  expect(account.chat(LI).pushed).toEqual([
    expect.stringMatching(/在这里回复你.*“请给我回电”/s),
    "a ]]> b ＜a href='https://example.com'>c＜/a>",
  ]);
});

describe("an account that cannot write first", () => {
  test("says how to fetch a slow reply, and gives it then", async () => {
    const { say, tooLate } = await open({ verified: false }, { appSecret: undefined });
    expect(await say("你好", tooLate)).toContain("发一个“？”");
    await work();
    expect(await say("？")).toContain("自动助手");
    expect(await say("?")).toContain("没有新的回复");
    expect(await transcript()).toEqual(["visitor: 你好", "assistant"]);
  });

  test("is found out by WeChat's refusal, holds staff's reply, and carries it in the next answer", async () => {
    const { say, id } = await open({ verified: false });
    await say("转人工");
    const chat = await latestChat();
    const state = await chat.reply("明天给您报价 ]]>");
    await work();
    expect(await state()).toMatchObject({ status: "held", cause: { zh: expect.stringContaining("微信认证") } });
    expect((await chat.allowance()).state).toBe("answer-only");
    expect((await admin("POST", `/api/admin/connections/${id}/test`)).body.canSend).toBe(false);
    expect(await say("有消息了吗")).toBe("明天给您报价 ]]>");
    expect((await state()).status).toBe("sent");
    expect(await say("好的")).toContain("已转给工作人员");
  });

  test("does not promise an answer that it cannot send, and gives a long one in pieces", async () => {
    const { say } = await open({ verified: false }, { appSecret: undefined });
    expect(await say("转人工")).toContain("不能主动给你发消息");
    const long = "这是一句很长的说明。".repeat(100);
    await (await latestChat()).reply(long);
    const pieces = [await say("？"), await say("？")];
    expect(pieces.join("").replace(/\n\n（后面还有.*?）/, "")).toBe(long);
  });
});

test("greets a new follower, reads recognised speech, and passes a location on", async () => {
  const { say } = await open({});
  expect(await say({ MsgType: "event", Event: "subscribe" })).toContain("自动助手");
  expect(await say({ MsgType: "event", Event: "unsubscribe" })).toBeNull();
  expect(await db().visitor.count()).toBe(0);
  expect(await say({ MsgType: "voice", MediaId: "media", Recognition: "谢谢" })).toContain("不客气");
  expect(await say({ MsgType: "location", Label: "人民广场" })).toContain("只能看懂文字");
  expect(await transcript()).toContain("visitor: [位置] 人民广场");
});
