import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { type Instance, startInstance } from "@/scripts/instance/start-instance";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { everyItem, say, visitorToken } from "./support/operate";

const ROUNDS = 20;

/** A client that sends one request after another, and sends the one that was cut off again after a restart. */
function client(send: (app: Instance, key: string) => Promise<{ status: number }>, name: string) {
  const acknowledged: string[] = [];
  async function sendNext(app: Instance) {
    const key = `${name}-${acknowledged.length}`;
    const response = await send(app, key).catch(() => null);
    if (!response) return false;
    expect(response.status, JSON.stringify(response)).toBeLessThan(300);
    acknowledged.push(key);
    return true;
  }
  async function sendUntilCutOff(app: Instance) {
    while (await sendNext(app));
  }
  return { acknowledged, sendNext, sendUntilCutOff };
}

for (const database of ["embedded", "@postgresql"]) {
  test(`${ROUNDS} rounds of kill -9 under load lose nothing and double nothing: ${database}`, async () => {
    test.skip(database !== "embedded" && !process.env.TEST_DATABASE_URL, "Needs TEST_DATABASE_URL");
    test.setTimeout(480_000);
    let app = await startInstance(database === "embedded" ? {} : { DATABASE_URL: await createServerDatabase() });
    const token = await visitorToken(app);
    const { conversationId } = await say(app, token, "hello");
    const post = (route: string, field: string) => (app: Instance, key: string) =>
      app.call("POST", route, {
        token: null,
        headers: { "idempotency-key": key },
        body: { contact: "load@example.com", [field]: key },
      });
    const bookings = client(post("/api/bookings", "topic"), "booking");
    const leads = client(post("/api/leads", "message"), "lead");
    // One conversation would wait out the dead turn's lease in every round, so each message opens its own.
    const chats = client(
      (app, key) =>
        app.call("POST", "/api/chat", { token, body: { message: `Is ${key} a logo?`, clientMessageId: key } }),
      "chat",
    );
    const clients = [bookings, leads];

    for (let round = 0; round < ROUNDS; round++) {
      const before = clients.map(({ acknowledged }) => acknowledged.length);
      const load = Promise.all([...clients, chats].map((each) => each.sendUntilCutOff(app)));
      await expect
        .poll(() => clients.every(({ acknowledged }, index) => acknowledged.length > before[index]! + 2), {
          intervals: [20],
        })
        .toBe(true);
      await setTimeout((round * 37) % 200);
      await app.kill("SIGKILL");
      await load;
      app = await startInstance(app.variables);
    }
    for (const each of [...clients, chats]) expect(await each.sendNext(app)).toBe(true);

    const stored = async (route: string, field: string) =>
      (await everyItem(app, route)).map((row) => row[field]).reverse();
    expect(await stored("/api/admin/bookings", "topic")).toEqual(bookings.acknowledged);
    expect(await stored("/api/admin/leads", "message")).toEqual(leads.acknowledged);
    const said: string[] = [];
    for (const { id } of await everyItem(app, "/api/admin/conversations")) {
      const messages = await everyItem(app, `/api/conversations/${id}/messages`, token);
      expect(messages.map((message) => message.role)).toEqual(["visitor", "assistant"]);
      if (id !== conversationId) said.push(messages[0].text);
    }
    expect(said.sort()).toEqual(chats.acknowledged.map((key) => `Is ${key} a logo?`).sort());
    expect(chats.acknowledged.length).toBeGreaterThan(1);
    await app.stop();
  });
}
