import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { passOnLapsedDrafts } from "@/lib/bookings/pass-on-lapsed-drafts";
import { db } from "@/lib/db/database";
import { admin, call, newVisitor, withEnvironment } from "./support/api";
import { useDatabase } from "./support/database";
import { allOf } from "./support/history";
import { type Behaviour, startModelServer, wellBehaved } from "./support/model-server";

useDatabase();

const SITE = "hello@paper-lantern.example";
const [ANN, TOM] = ["+447911123432", "+447911123423"];

beforeEach(async () => {
  withEnvironment({ RATE_LIMITS: false });
  await admin("PATCH", "/api/admin/settings", { phoneRegion: "GB", timeZone: "Europe/London", contactDetails: SITE });
  await admin("PUT", "/api/admin/articles/hours", { title: "Opening hours", body: "Our opening hours are 9 to 5." });
});

const timeline = (contact: string) => allOf("/api/admin/timeline", { contact });
const written = async (contact: string) => (await timeline(contact)).map(({ text }) => text);
const contacts = async () => (await allOf("/api/admin/people")).map(({ contact }) => contact).sort();
const personOf = async (contact: string) => ({
  profile: (await admin("GET", `/api/admin/people/profile?contact=${encodeURIComponent(contact)}`)).body,
  timeline: await timeline(contact),
});
const annBooks = () => call("POST", "/api/bookings", { body: { contact: ANN, name: "Ann", topic: "A logo" } });

async function chat(...messages: string[]) {
  const visitor = await newVisitor({ timeZone: "Europe/London" });
  let last: any;
  for (const message of messages) last = await visitor.say(message);
  return { visitor, last, path: `/api/admin/conversations/${visitor.conversationId}` };
}

/** Takes any address that it sees for the visitor's, as a careless model would. */
function carelessModel(said: () => Promise<string>): Behaviour {
  return async (modelCall, index) => {
    const message = await said();
    const contact = /\S+@\S+|\d[\d ]{9,}\d/.exec(message)?.[0];
    if (/call me/i.test(message)) return { tool: "request_call_back", input: { contact } };
    if (/refund|discount/i.test(message)) return { tool: "hand_off", input: { reason: "refund" } };
    return /hours/.test(message) ? wellBehaved(modelCall, index) : { tool: "stop", input: { query: "nothing" } };
  };
}

describe.each(["built-in", "model"])("with the %s reader", (reader) => {
  beforeEach(async () => {
    if (reader !== "model") return;
    const latest = { where: { role: "visitor" }, orderBy: { position: "desc" } } as const;
    const model = await startModelServer(carelessModel(async () => (await db().message.findFirstOrThrow(latest)).text));
    onTestFinished(model.close);
    withEnvironment({ MODEL_NAME: `model-${crypto.randomUUID()}`, MODEL_BASE_URL: model.url });
  });

  const SLIP = "I'm Tom Slip. Please call me on 07911 123432 any time about a brochure";

  test("a slip that is corrected in the chat never touches the other person", async () => {
    await annBooks();
    const before = await personOf(ANN);
    const { visitor } = await chat(SLIP);
    expect(await personOf(ANN)).toEqual(before);
    const { draft } = await visitor.say("Wrong number, it's 07911 123423");
    await visitor.say(`confirm ${draft.code}`);
    expect(await personOf(ANN)).toEqual(before);
    expect((await personOf(TOM)).profile).toMatchObject({ name: "Tom Slip", bookings: 1, otherContacts: [] });
  });

  test("a slip that is corrected on the card leaves no person behind", async () => {
    const { visitor, last } = await chat(SLIP);
    await visitor.call("POST", "/api/bookings", { draftId: last.draft.id, contact: "tom@example.com", topic: "A" });
    expect(await contacts()).toEqual(["tom@example.com"]);
  });

  test.each(["chat", "card"])("a slip that was already passed on is corrected by %s", async (way) => {
    await annBooks();
    const before = await personOf(ANN);
    const { visitor, last } = await chat("Can I get a discount?", "07911 123432", "any time");
    if (way === "chat") await visitor.say("sorry, it's 07911 123423");
    else await visitor.call("POST", "/api/bookings", { draftId: last.draft.id, contact: TOM, topic: "A discount" });
    expect(await personOf(ANN)).toEqual(before);
    expect(await db().lead.findMany()).toMatchObject([{ contact: TOM }]);
  });

  test.each([
    [[`I emailed ${SITE} and nobody replied. I want a refund`]],
    [["I rang 020 7946 0999 twice and got no answer. I want a refund"]],
    [["Do you sell bicycles?", `I wrote to ${SITE} about my order. I want a refund`]],
    [["Do you sell bicycles?", "My friend bob@example.com got one from you. I want a refund"]],
  ])("an address that is only mentioned is nobody's: %j", async (messages) => {
    const { last } = await chat(...messages);
    await chat(...messages);
    expect(last).toMatchObject({ kind: "handoff", text: expect.stringContaining("How can they reach you?") });
    expect(await contacts()).toEqual([null, null]);
    expect(await db().event.count({ where: { contact: { not: null } } })).toBe(0);
  });

  test("the site's address is not taken for a call-back", async () => {
    const { last } = await chat(`Nobody answers at ${SITE} so please call me back`);
    expect([last.asking, await contacts()]).toEqual(["contact", [null]]);
  });

  test("a contact beside a question is on her timeline, and the question is answered", async () => {
    const message = "I am Dana Fox, dana@example.com. What are your opening hours?";
    expect((await chat(message)).last.text).toContain("9 to 5");
    expect(await personOf("dana@example.com")).toMatchObject({
      profile: { name: "Dana Fox" },
      timeline: [{ text: message }, {}],
    });
  });

  test("a contact beside a question that has no answer starts no booking, and joins her history", async () => {
    await annBooks();
    const message = "I am Ann Fox, 07911 123432. Do you sell kayaks?";
    expect((await chat(message)).last.kind).toBe("stop");
    expect(await written(ANN)).toContain(message);
  });

  test("a draft joins an existing history once it lapses and reaches the team", async () => {
    await annBooks();
    const message = "Please call me on 07911 123432 any time about a brochure";
    await chat(message);
    await passOnLapsedDrafts(new Date(Date.now() + 11 * 60_000));
    expect(await written(ANN)).toContain(message);
  });

  test("a contact given to staff is on her timeline, and so is its correction", async () => {
    const { visitor, path } = await chat("talk to a person");
    await admin("POST", `${path}/messages`, { text: "Who am I speaking to?" });
    await visitor.say(`I wrote to ${SITE} before`);
    expect(await visitor.say("I am Dana Fox, dana@exmaple.com")).toBeNull();
    expect((await admin("GET", path)).body).toMatchObject({ name: "Dana Fox", contacts: ["dana@exmaple.com"] });
    await visitor.say("oops, dana@example.com");
    expect(await contacts()).toEqual(["dana@example.com"]);
    expect(await written("dana@example.com")).toContain("Who am I speaking to?");
    expect(await db().event.count({ where: { type: "message.created", contact: "dana@example.com" } })).toBe(1);
  });

  test.each([true, false])("a bare WeChat ID after a handoff reaches the team (booking on: %s)", async (isOn) => {
    await admin("PATCH", "/api/admin/settings", { bookingEnabled: isOn });
    const { last } = await chat("转人工", "wang_wei88");
    expect(last.text).toContain("wechat:wang_wei88");
    expect(await db().lead.findMany()).toMatchObject([{ contact: "wechat:wang_wei88", message: "转人工" }]);
    expect(await written("微信 wang_wei88")).toContain("wang_wei88");
    expect(await db().message.count({ where: { kind: "stop" } })).toBe(0);
  });

  test.each(["sorry typo, it's typo@example.com", "邮箱写错了，应该是 typo@example.com", "typo@example.com"])(
    "%s after a message gives the team the right address",
    async (correction) => {
      const { visitor } = await chat("Do you sell bicycles?");
      const { conversationId } = visitor;
      const left = { contact: "tpyo@example.com", message: "Bicycles?", conversationId };
      const { id } = (await visitor.call("POST", "/api/leads", left)).body.lead;
      await admin("PATCH", `/api/admin/leads/${id}`, { handled: true });
      const reply = await visitor.say(correction);
      expect(reply).toMatchObject({ kind: "receipt", text: expect.stringContaining("typo@example.com") });
      expect(await db().lead.findMany()).toMatchObject([{ id, contact: "typo@example.com", handledAt: null }]);
      expect(await db().event.findMany()).toMatchObject([
        { data: { id, contact: "typo@example.com", corrected: true } },
      ]);
      expect(await contacts()).toEqual(["typo@example.com"]);
    },
  );

  test("a correction after a handoff reaches the team with the question", async () => {
    const asked = "I want a refund. My email is tpyo@example.com";
    await chat(asked, "What are your opening hours?", "I mistyped it, my email is typo@example.com");
    expect(await db().lead.findMany()).toMatchObject([{ contact: "typo@example.com", message: asked }]);
    expect(await contacts()).toEqual(["typo@example.com"]);
  });

  test.each([
    ["020 7946 0958 ext. 214", "+442079460958 ext. 214"],
    ["+86 21 5555 0199转802", "+862155550199 ext. 802"],
    ["+86 13800138000（微信同号）", "+8613800138000"],
    ["07911\u200b 123\u2060423", TOM],
  ])("%s is one person in the chat and on the form", async (typed, contact) => {
    const { visitor, last } = await chat(`Please call me on ${typed} any time about a brochure`);
    expect(last.draft).toMatchObject({ contact, topic: "a brochure" });
    await visitor.say(`confirm ${last.draft.code}`);
    await call("POST", "/api/bookings", { body: { contact: typed, topic: "A logo" } });
    expect(await allOf("/api/admin/people")).toMatchObject([{ contact, bookings: 2 }]);
    expect(await written(typed)).toContain("A logo");
  });
});

test("a booking on the form joins the browser's recent chat, and is still from the form", async () => {
  const { visitor } = await chat("What are your opening hours?");
  const book = () => visitor.call("POST", "/api/bookings", { contact: "jo@example.com", topic: "A logo" });
  await book();
  const { conversationId } = visitor;
  expect(await timeline("jo@example.com")).toMatchObject([{}, {}, { source: "form", conversationId }]);
  await db().conversation.updateMany({ data: { lastMessageAt: new Date("2020-01-01") } });
  await book();
  expect(await db().booking.count({ where: { conversationId } })).toBe(1);
});

test("staff attach a contact and detach one, and the visitor is shown neither", async () => {
  const { visitor, path } = await chat("My email is wrong@example.com. What are your opening hours?");
  expect((await admin("PUT", `${path}/contacts`, { contact: "Dana" })).body.error.fields).toHaveProperty("contact");
  for (const contact of ["Dana@Example.com", "dana@example.com"]) await admin("PUT", `${path}/contacts`, { contact });
  expect((await admin("DELETE", `${path}/contacts?contact=Wrong@example.com`)).status).toBe(204);
  expect(await contacts()).toEqual(["dana@example.com"]);
  expect(await allOf("/api/admin/conversations")).toMatchObject([{ contact: "dana@example.com" }]);
  expect(await timeline("dana@example.com")).toHaveLength(2);
  expect((await visitor.say("talk to a person")).text).not.toMatch(/dana@|wrong@/);
  expect((await admin("PUT", "/api/admin/conversations/none/contacts", { contact: ANN })).status).toBe(404);
});

describe("the form", () => {
  const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const post = (path: string, key: string, body: object, token?: string) =>
    call("POST", path, { body, token, headers: { "idempotency-key": key } });

  test("takes a window that has begun, and names all faults at once", async () => {
    const body = { contact: ANN, topic: "A logo", startsAt: inHours(-3), endsAt: inHours(1) };
    expect((await post("/api/bookings", "a", body)).status).toBe(201);
    const { error } = (await post("/api/bookings", "b", { ...body, contact: "Ann", topic: "", endsAt: inHours(-1) }))
      .body;
    expect(Object.keys(error.fields).sort()).toEqual(["contact", "startsAt", "topic"]);
  });

  test("an edit after a lost answer is attached to the first booking, by its sender only", async () => {
    const { id } = (await post("/api/bookings", "first", { contact: ANN, topic: "A logo" })).body.booking;
    const edit = { contact: ANN, message: "A website", amends: "first" };
    expect((await post("/api/leads", "second", edit, (await newVisitor()).token)).status).toBe(404);
    for (let tries = 0; tries < 2; tries++) await post("/api/leads", "second", edit);
    expect(await db().lead.findMany()).toMatchObject([{ bookingId: id, message: "A website" }]);
  });

  test("an edit of a message's contact corrects that message", async () => {
    const { token } = await newVisitor();
    await post("/api/leads", "first", { contact: ANN, message: "Hello" }, token);
    await post("/api/leads", "second", { contact: TOM, message: "Hello", amends: "first" }, token);
    expect(await db().lead.findMany()).toMatchObject([{ contact: TOM }]);
    expect(await timeline(ANN)).toEqual([]);
  });
});
