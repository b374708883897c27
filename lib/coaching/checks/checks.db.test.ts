import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { gbkOf, xlsxOf } from "@/tests/support/documents";
import { finish, uploadOf, useImports } from "@/tests/support/imports";
import { type ModelServer, startModelServer, wellBehaved } from "@/tests/support/model-server";
import { closeAnswered } from "../review/close-answered";
import { runDueChecks } from "./run-checks";

useDatabase();
useImports();

const PARKING = "Is there free parking?";
const BEHIND = "There is free parking behind the shop.";

const put = (slug: string, title: string, body: string) => admin("PUT", `/api/admin/articles/${slug}`, { title, body });
const save = (check: object) => admin("POST", "/api/admin/checks", check);
const listed = async (query = "") => (await admin("GET", `/api/admin/checks?${query}`)).body.items;
const summary = async () => (await admin("GET", "/api/admin/checks/summary")).body;

async function failures() {
  await runDueChecks();
  expect((await summary()).due).toBe(0);
  return Object.fromEntries((await listed()).map(({ question, failure }: any) => [question, failure]));
}

beforeEach(async () => {
  await put("parking", "Parking", BEHIND);
  await put("dogs", "Dogs", "Dogs are welcome in the shop.");
});

test("each expectation passes or fails with its reason, and a run leaves nothing behind", async () => {
  await admin("POST", "/api/admin/channels", { type: "webhook", target: "http://127.0.0.1:9/hook" });
  const figures = (await admin("GET", "/api/admin/insights")).body;
  const checks = [
    [{ question: PARKING, slug: "parking", contains: "BEHIND the  shop" }, null],
    [{ question: "Do you sell bicycles?", expect: "stop" }, null],
    [{ question: "I want a refund, my email is mia@example.com", expect: "handoff" }, null],
    [{ question: "Do you sell gift vouchers?" }, "stopped"],
    [{ question: "Let me talk to a person" }, "handed-off"],
    [{ question: "Are dogs welcome?", expect: "handoff" }, "answered"],
    [{ question: "Is parking free?", slug: "dogs" }, "other-source"],
    [{ question: "Is the parking free?", contains: "in front" }, "words-missing"],
    [{ question: "hello" }, "other-reply"],
  ] as const;
  for (const [check] of checks) expect((await save(check)).body).toMatchObject({ status: "new", isDue: true });
  expect(await failures()).toEqual(Object.fromEntries(checks.map(([{ question }, failure]) => [question, failure])));
  expect(await listed("status=failing")).toHaveLength(6);

  const { visitor, message, handoff, event } = db();
  expect([await visitor.count(), await message.count(), await handoff.count(), await event.count()]).toEqual([
    0, 0, 0, 0,
  ]);
  expect((await admin("GET", "/api/admin/insights")).body).toEqual(figures);
  expect((await admin("GET", "/api/admin/checklist")).body.done.playground).toBeFalsy();
});

test("an edit makes a check due; the summary says that it has stopped passing, and then that it has recovered", async () => {
  await save({ question: PARKING, contains: "behind" });
  await runDueChecks();
  await put("parking", "Parking", "There is free parking on the roof.");
  expect(await summary()).toMatchObject({ due: 1, broken: 0 });
  await runDueChecks();
  expect((await summary()).firstBroken).toMatchObject([
    { failure: "words-missing", passedAt: expect.any(String), reply: { text: expect.stringContaining("roof") } },
  ]);
  await put("parking", "Parking", BEHIND);
  expect(await failures()).toEqual({ [PARKING]: null });
  await admin("PATCH", "/api/admin/settings", { siteName: "Harbour" });
  expect((await summary()).due).toBe(0);
  await admin("POST", "/api/admin/checks/runs");
  expect((await summary()).due).toBe(1);
});

test("they wait for an import to end, and then meet what it brought", async () => {
  await save({ question: "Do you sell gift vouchers?" });
  const started = admin(
    "POST",
    "/api/admin/imports",
    uploadOf({ "v.md": "# Gift vouchers\n\nWe sell gift vouchers." }),
  );
  await started;
  await runDueChecks();
  expect(await summary()).toMatchObject({ due: 1, waitingFor: "import" });
  await finish(started);
  expect(await failures()).toEqual({ "Do you sell gift vouchers?": null });
});

test("every fix becomes a check, which fails when its passage goes and is deleted with it", async () => {
  const tied = { questions: ["Where do I leave the car?"], passage: { slug: "parking", quote: BEHIND } };
  const { id } = (await admin("POST", "/api/admin/answers", tied)).body;
  await admin("POST", "/api/admin/answers", { questions: ["Do you wrap presents?"], text: "We do." });
  await admin("POST", "/api/admin/blocks", { questions: ["Are dogs welcome?"], slug: "dogs" });
  await admin("POST", "/api/admin/topics", { questions: ["Can I hold a party?"] });
  expect(Object.values(await failures())).toEqual([null, null, null, null]);

  await put("parking", "Parking", "Come by bus: the number 9 stops outside.");
  expect(await failures()).toMatchObject({ [tied.questions[0]!]: "passage-gone" });
  const [broken] = (await summary()).firstBroken;
  expect((await admin("DELETE", `/api/admin/checks/${broken.id}`)).status).toBe(409);
  await admin("DELETE", `/api/admin/answers/${id}`);
  expect(await summary()).toMatchObject({ total: 3, failing: 0 });
});

test("a question is saved once, and bad input is refused", async () => {
  const { id } = (await save({ question: PARKING })).body;
  await runDueChecks();
  expect((await save({ question: PARKING })).body).toMatchObject({ id, status: "passing" });
  expect((await save({ question: "is there free parking", expect: "stop" })).body).toMatchObject({ id, status: "new" });
  for (const bad of [
    { question: " " },
    { question: "x", slug: "none" },
    { question: "x", expect: "stop", contains: "y" },
  ])
    expect((await save(bad)).status).toBe(422);
  const checks = Array.from({ length: 1_000 }, (_, at) => ({ question: `Question ${at}` }));
  expect((await admin("POST", "/api/admin/checks/imports", { checks })).status).toBe(409);
  expect((await admin("DELETE", `/api/admin/checks/${id}`)).status).toBe(204);
  expect(await listed()).toEqual([]);
});

test("the common questions are in the site's language, and those never answered raise no alarm", async () => {
  const { created } = (await admin("POST", "/api/admin/checks/common", {})).body;
  expect(await failures()).toMatchObject({ "Is there parking?": null, "What are your opening hours?": "stopped" });
  expect(await summary()).toMatchObject({ total: created, broken: 0 });
  expect((await admin("POST", "/api/admin/checks/common", {})).body).toMatchObject({ created: 0, updated: created });

  await admin("DELETE", "/api/admin/articles/parking");
  await runDueChecks();
  expect((await summary()).firstBroken.map(({ question }: any) => question)).toContain("Is there parking?");

  await admin("DELETE", "/api/admin/articles/dogs");
  await db().savedCheck.deleteMany();
  await put("hours", "营业时间", "我们的营业时间是每天上午九点到下午六点。");
  await admin("POST", "/api/admin/checks/common", {});
  expect(await failures()).toMatchObject({ "你们的营业时间是几点到几点？": null, "有地方停车吗？": "stopped" });
  expect(await listed()).toHaveLength(created);
});

describe("with a model", () => {
  let model: ModelServer;
  beforeAll(async () => void (model = await startModelServer()));
  beforeEach(() => model.behave(wellBehaved));
  afterAll(() => model.close());

  test("a change of model runs them again, on half of the day's tokens at most", async () => {
    for (const question of [PARKING, "Are dogs welcome?", "Is parking free?"]) await save({ question });
    await runDueChecks();
    withEnvironment(model.environment);
    await admin("PATCH", "/api/admin/settings", { budgets: { dayTokens: 3_000 } });
    await runDueChecks();
    await runDueChecks();
    expect(model.calls).toHaveLength(2);
    expect(await summary()).toMatchObject({ due: 1, waitingFor: "budget", failing: 0 });
    expect(await db().event.count()).toBe(0);
    expect((await (await newVisitor()).say(PARKING)).kind).toBe("answer");
    expect(model.calls).toHaveLength(3);
  });

  test("a check that met a failed provider is run again later", async () => {
    withEnvironment(model.environment);
    model.behave(() => ({ status: 401, error: "No." }));
    await save({ question: PARKING });
    await runDueChecks();
    model.behave(wellBehaved);
    await runDueChecks();
    expect(model.calls).toHaveLength(0);
    await db().savedCheck.updateMany({ where: { retryAt: { not: null } }, data: { retryAt: new Date(0) } });
    await runDueChecks();
    expect(model.calls).toHaveLength(1);
  });

  test("the review queue is put to it only where a changed page is found", async () => {
    for (const message of ["Do you sell gift vouchers?", "Who won the world cup?"])
      await (await newVisitor()).say(message);
    withEnvironment(model.environment);
    await put("vouchers", "Gift vouchers", "We sell gift vouchers at the front desk.");
    await closeAnswered();
    expect(model.calls).toHaveLength(1);
    expect((await admin("GET", "/api/admin/review")).body.items).toMatchObject([
      { question: "Who won the world cup?" },
    ]);
  });
});

describe("importing", () => {
  const upload = (files: Record<string, string | Uint8Array>, fields?: Record<string, string>) =>
    admin("POST", "/api/admin/checks/imports", uploadOf(files, fields));
  const saved = async () => (await listed()).map((one: any) => [one.question, one.expect, one.page, one.contains]);
  const ROWS = [
    ["Hi, is parking free?", "answer", "Parking", "behind"],
    ["Can I have a refund?", "handoff", null, null],
  ];

  test.each<[string, string | Uint8Array]>([
    [
      "a.csv",
      'Question,Expect,Page,Contains\n"Hi, is parking free?",answer,parking,behind\nCan I have a refund?,handoff,,',
    ],
    [
      "a.csv",
      "\ufeffQuestions\r\n\r\nContains;QUESTION *;Expected outcome;Page\r\nbehind;Hi, is parking free?;;Parking\r\n;;;\r\n;Can I have a refund?;Hand-off;\r\n",
    ],
    [
      "a.txt",
      Buffer.from(
        "\ufeff问题\t预期\t页面\t应包含\nHi, is parking free?\t回答\tparking\tbehind\nCan I have a refund?\t转人工",
        "utf16le",
      ),
    ],
    [
      "a.xlsx",
      xlsxOf({
        Checks: [
          ["Our tests"],
          ["Question", "Page", "Expected answer"],
          ["Hi, is parking free?", "Parking", "behind"],
          ["Can I have a refund?", "", "A person"],
        ],
      }),
    ],
  ])("%s (%#) gives the same checks, once", async (name, content) => {
    expect((await upload({ [name]: content })).body).toEqual({ created: 2, updated: 0, skipped: [] });
    expect((await upload({ [name]: content })).body).toMatchObject({ created: 0, updated: 2 });
    expect(await saved()).toEqual(ROWS);
  });

  test.each([
    ["a.txt", "Hi, is parking free?\nDogs?\n"],
    ["a.csv", "Question\nHi, is parking free?\nDogs?"],
    ["a.csv", '"Hi, is parking free?"\nDogs?'],
  ])("a bare list in %s (%#) expects answers", async (name, content) => {
    await upload({ [name]: content });
    expect((await saved()).map((row: string[]) => row.slice(0, 2))).toEqual([
      ["Hi, is parking free?", "answer"],
      ["Dogs?", "answer"],
    ]);
  });

  test("a row that cannot be read is named with its cause, and the others are saved", async () => {
    const rows = ["Question,Expect,Page,Owner", "One?,maybe,,", "Two?,,Nowhere,", ",stop,,", "Four?,,,", "four?,,,"];
    expect((await upload({ "a.csv": rows.join("\n") })).body).toMatchObject({
      created: 1,
      skipped: [
        { name: "2", reason: expect.stringContaining("“maybe”") },
        { name: "3", reason: expect.stringContaining("“Nowhere”") },
        { name: "4", reason: "The row has no question." },
        { name: "6", reason: "It repeats an earlier row." },
        { name: "", reason: expect.stringContaining("Owner") },
      ],
    });
    expect((await upload({ "a.csv": "Ask;Result\nOne?;stop" })).body).toMatchObject({
      created: 0,
      skipped: [{ reason: expect.stringContaining("No column is named") }],
    });
  });

  test("another encoding is read when it is named, and a file that cannot be read is refused", async () => {
    const gbk = { "a.csv": gbkOf("问题\n可以停车吗？") };
    await admin("PATCH", "/api/admin/settings", { phoneRegion: "GB" });
    for (const files of [
      gbk,
      { "a.pdf": "x" },
      { "a.xlsx": "x" },
      { "a.csv": "" },
      { "a.txt": "Why?\n".repeat(1_001) },
    ])
      expect((await upload(files)).body.error.fields.file).toEqual(expect.any(String));
    expect((await upload({ "a.csv": "x".repeat(3e6) })).status).toBe(413);
    await upload(gbk, { encoding: "gb18030" });
    expect(await saved()).toEqual([["可以停车吗？", "answer", null, null]]);
  });
});
