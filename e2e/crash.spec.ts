import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { type Instance, startInstance } from "@/scripts/instance/start-instance";
import { everyItem, visitorToken } from "./support/operate";

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? (process.env.THOROUGH ? 20 : 2));

/** Sends one request after another until it is cut off, and at the end sends each cut-off one again. */
function client(send: (app: Instance, key: string) => Promise<{ status: number }>) {
  const sent: string[] = [];
  const cutOff: string[] = [];
  async function sendUntilCutOff(app: Instance) {
    for (;;) {
      const key = `Is logo ${sent.length} ready?`;
      sent.push(key);
      const response = await send(app, key).catch(() => null);
      if (!response) return void cutOff.push(key);
      expect(response.status, JSON.stringify(response)).toBeLessThan(300);
    }
  }
  const resend = (app: Instance) =>
    Promise.all(cutOff.map(async (key) => expect((await send(app, key)).status).toBeLessThan(300)));
  return { sent, sendUntilCutOff, resend };
}

for (const database of ["embedded", "@postgresql"]) {
  test(`${ROUNDS} rounds of kill -9 under load lose nothing and double nothing: ${database}`, async () => {
    test.skip(database !== "embedded" && !process.env.TEST_DATABASE_URL, "Needs TEST_DATABASE_URL");
    test.setTimeout(240_000 + ROUNDS * 30_000);
    let app = await startInstance(database === "embedded" ? {} : { DATABASE_URL: await createServerDatabase() });
    const token = await visitorToken(app);
    const post = (route: string, field: string) => (app: Instance, key: string) =>
      app.call("POST", route, {
        token: null,
        headers: { "idempotency-key": key },
        body: { contact: "load@example.com", [field]: key },
      });
    const bookings = client(post("/api/bookings", "topic"));
    const leads = client(post("/api/leads", "message"));
    const chats = client((app, key) =>
      app.call("POST", "/api/chat", { token, body: { message: key, clientMessageId: key } }),
    );
    const clients = [bookings, leads, chats];

    for (let round = 0; round < ROUNDS; round++) {
      const before = clients.map(({ sent }) => sent.length);
      const load = Promise.all(clients.map((each) => each.sendUntilCutOff(app)));
      await expect
        .poll(() => clients.every(({ sent }, index) => sent.length > before[index]! + 3), {
          intervals: [20],
          timeout: 60_000,
        })
        .toBe(true);
      await setTimeout((round * 37) % 100);
      await app.kill("SIGKILL");
      await load;
      app = await startInstance(app.variables);
    }
    await Promise.all(clients.map((each) => each.resend(app)));

    const stored = async (route: string, field: string) =>
      (await everyItem(app, route)).map((row) => row[field]).sort();
    expect(await stored("/api/admin/bookings", "topic")).toEqual(bookings.sent.sort());
    expect(await stored("/api/admin/leads", "message")).toEqual(leads.sent.sort());
    const said: string[] = [];
    for (const id of await stored("/api/admin/conversations", "id")) {
      const messages = await everyItem(app, `/api/conversations/${id}/messages`, token);
      expect(messages.map((message) => message.role)).toEqual(["visitor", "assistant"]);
      said.push(messages[0].text);
    }
    expect(said.sort()).toEqual(chats.sent.sort());
    await app.stop();
  });
}
