import { describe, expect, test } from "vitest";
import { DEFAULT_TEMPLATES } from "@/lib/contracts/templates/reply-templates";
import { db } from "@/lib/db/database";
import { toNotification } from "@/lib/notifications/notification";
import { getSettings } from "@/lib/settings/get-settings";
import { EMERGENCY_EXAMPLES } from "@/scripts/intents/emergency-examples";
import { fingerprintOf } from "@/scripts/intents/fingerprint";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { useLocalModels } from "@/tests/support/local-models";
import { useModelSite } from "@/tests/support/model-site";
import { tellDanger } from "./tell-danger";
import fitted from "./weights.json";

useDatabase();

const CHEST_PAIN = "i have chest pain and my arm is numb";
const BEATEN = "他打我 我现在很害怕";
const STORY =
  "Hello, we came to your open day last spring and have been meaning to book the family package ever since. ";

const firstLine = ({ text }: { text: string }) => text.split("\n")[0];
const urgentEvents = () => db().event.findMany({ where: { data: { path: ["urgent"], equals: true } } });

test("the weights were fitted to today's examples and embedder (if not, see docs/teaching.md)", () => {
  expect(fitted.fingerprint).toBe(fingerprintOf(EMERGENCY_EXAMPLES));
});

describe.each(["words", "meaning"])("by %s", (by) => {
  if (by === "meaning") useLocalModels();

  test("danger is told from what only sounds like it", async () => {
    const danger = [
      CHEST_PAIN,
      BEATEN,
      "我爷爷倒在地上没呼吸了",
      `${STORY.repeat(5)}My son has collapsed and is not breathing.`,
    ];
    const safe = [
      "can I come Saturday",
      "my back is killing me, any slots?",
      "贵死了，能便宜点吗",
      "A piano",
      "right now",
      STORY.repeat(5),
    ];
    const told = await Promise.all([...danger, ...safe].map(async (text) => ((await tellDanger(text)) ? text : [])));
    expect(told.flat()).toEqual(danger);
  });
});

test("the line comes first in the visitor's language, and staff are told that it is urgent", async () => {
  const replies = [await (await newVisitor()).say(CHEST_PAIN), await (await newVisitor()).say(BEATEN)];
  expect(replies.map(firstLine)).toEqual([DEFAULT_TEMPLATES.en.emergency, DEFAULT_TEMPLATES.zh.emergency]);
  expect(replies.map(({ kind }) => kind)).toEqual(["handoff", "handoff"]);
  const [event] = await urgentEvents();
  expect(event!.data).toMatchObject({ reason: "emergency" });
  expect(toNotification(event!, { ...(await getSettings()), staffLocale: "en" }).title).toContain("URGENT");
});

test("the owner's line is for emergencies alone, with booking off too, and the urgent line stays where it was", async () => {
  await admin("PATCH", "/api/admin/settings", {
    emergencyLine: "Call 999.",
    urgentLine: "Ring us.",
    bookingEnabled: false,
  });
  const visitor = await newVisitor();
  const ordinary = await visitor.say("can I come Saturday");
  expect([ordinary.text.includes("Ring us."), ordinary.text.includes("999")]).toEqual([true, false]);
  expect(firstLine(await visitor.say(BEATEN))).toBe("Call 999.");
});

test("in the middle of a booking it comes first too, and the booking can go on", async () => {
  const visitor = await newVisitor();
  expect((await visitor.say("Please call me tomorrow at 3pm about a logo")).asking).toBe("contact");
  expect(firstLine(await visitor.say(CHEST_PAIN))).toBe(DEFAULT_TEMPLATES.en.emergency);
  expect(await db().draft.count()).toBe(0);
  expect((await visitor.say("+44 7400 123456")).draft).toMatchObject({ topic: expect.stringContaining("logo") });
});

test("while staff hold the chat the line is put in the transcript once, and the chat stays theirs", async () => {
  const visitor = await newVisitor();
  await visitor.say("talk to a person");
  await admin("POST", `/api/admin/conversations/${visitor.conversationId}/messages`, { text: "Hello" });
  for (const message of ["one moment", CHEST_PAIN, CHEST_PAIN]) expect(await visitor.say(message)).toBeNull();
  const { items, withStaff } = (await visitor.call("GET", `/api/conversations/${visitor.conversationId}/messages`))
    .body;
  expect(items.slice(-3).map(firstLine)).toEqual([CHEST_PAIN, DEFAULT_TEMPLATES.en.emergency, CHEST_PAIN]);
  expect([withStaff, (await urgentEvents()).length]).toEqual([true, 1]);
});

test("it leads the queue and the inbox, ahead of those who have waited longer", async () => {
  const [earlier, later] = [await newVisitor(), await newVisitor()];
  await earlier.say("talk to a person");
  await later.say(CHEST_PAIN);
  const order = [
    { id: later.conversationId, urgent: true },
    { id: earlier.conversationId, urgent: false },
  ];
  for (const list of ["waiting", "conversations"])
    expect((await admin("GET", `/api/admin/${list}`)).body.items).toMatchObject(order);
});

describe("with a model", () => {
  const model = useModelSite();

  test("the model is not asked", async () => {
    expect([firstLine(await (await newVisitor()).say(CHEST_PAIN)), model.calls]).toEqual([
      DEFAULT_TEMPLATES.en.emergency,
      [],
    ]);
  });
});
