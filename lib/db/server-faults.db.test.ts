import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { call } from "@/tests/support/api";
import { connectServer } from "./connect-server";
import { connection, setConnection } from "./database";
import { migrate } from "./migrate";

const health = async () => (await call("GET", "/api/health")).status;
const book = async () =>
  (await call("POST", "/api/bookings", { body: { contact: "ana@example.com", topic: "A logo" } })).status;

/** A new database behind a relay. Frozen, the relay takes connections and passes nothing on, as a stopped server does. */
async function relayedDatabase() {
  const direct = new URL(await createServerDatabase());
  const relay = { isFrozen: false };
  const server = createServer((near) => {
    const far = connect(Number(direct.port), direct.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      from.on("data", (bytes) => relay.isFrozen || to.write(bytes));
      from.on("close", () => to.destroy()).on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const database = connectServer(Object.assign(new URL(direct), { port: (server.address() as AddressInfo).port }).href);
  setConnection(database);
  await migrate(database);
  onTestFinished(() => database.close().then(() => void server.close()));
  return relay;
}

describe.runIf(process.env.TEST_DATABASE_URL)("a PostgreSQL server in trouble", () => {
  test("frozen, it gives more requests than there are connections a 503, and serves again when it thaws", async () => {
    const relay = await relayedDatabase();
    expect(await book()).toBe(201);
    relay.isFrozen = true;
    const statuses = await Promise.all(Array.from({ length: 30 }, (_, index) => (index % 2 ? health() : book())));
    expect(new Set(statuses)).toEqual(new Set([503]));
    relay.isFrozen = false;
    await vi.waitUntil(async () => (await health()) === 200, { timeout: 30_000, interval: 200 });
    expect(await book()).toBe(201);
    expect(await connection().prisma.booking.count()).toBe(2);
  });

  test("a query that only takes long is left to finish", async () => {
    await relayedDatabase();
    expect((await connection().query("SELECT pg_sleep(8)")).rowCount).toBe(1);
  });

  test("while it refuses writes, health says so", async () => {
    await relayedDatabase();
    await connection().query(`
      CREATE TABLE full_disk (); INSERT INTO full_disk DEFAULT VALUES;
      CREATE FUNCTION no_room() RETURNS void LANGUAGE plpgsql AS
        $$ BEGIN IF EXISTS (SELECT FROM full_disk) THEN RAISE disk_full; END IF; END $$;
      CREATE FUNCTION on_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM no_room(); RETURN NEW; END $$;
      CREATE FUNCTION on_table() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM no_room(); END $$;
      CREATE TRIGGER no_room BEFORE INSERT ON "Booking" FOR EACH ROW EXECUTE FUNCTION on_row();
      CREATE EVENT TRIGGER no_room ON ddl_command_start EXECUTE FUNCTION on_table()`);
    expect([await book(), await health(), await health()]).toEqual([503, 503, 503]);
    await connection().query("DELETE FROM full_disk");
    expect([await health(), await book()]).toEqual([200, 201]);
  });
});
