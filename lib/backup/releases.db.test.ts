import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { SEALED_VALUE, unseal } from "@/lib/auth/seal";
import * as secrets from "@/lib/config/secret";
import { connectEmbedded } from "@/lib/db/connect-embedded";
import { openDurablePglite } from "@/lib/db/open-durable-pglite";
import { connection, setConnection } from "@/lib/db/database";
import { appliedMigrations, migrate, readMigrations } from "@/lib/db/migrate";
import { type Expected, FILES, readTables, RELEASES, type Tables, unpackFolder } from "@/scripts/release/fixture";
import { call, signIn } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { readHeader } from "./read-backup";
import { restoreBackup } from "./restore-backup";

describe.each(readdirSync(RELEASES))("what release %s made", (release) => {
  const fileOf = (name: string) => path.join(RELEASES, release, name);
  const expected: Expected = JSON.parse(readFileSync(fileOf(FILES.expected), "utf8"));

  describe.skipIf(process.env.TEST_DATABASE_URL)("its data folder", () => {
    let folder: string;
    beforeAll(async () => {
      folder = mkdtempSync(path.join(tmpdir(), "frontdesk-"));
      unpackFolder(readFileSync(fileOf(FILES.dataFolder)), folder);
      setConnection(connectEmbedded(await openDurablePglite(path.join(folder, "database"))));
      await migrate(connection());
    });
    beforeEach(() => {
      vi.spyOn(secrets, "installationSecret").mockReturnValue(readFileSync(path.join(folder, "secret"), "utf8"));
    });
    afterAll(async () => {
      vi.restoreAllMocks();
      await connection().close();
      rmSync(folder, { recursive: true });
    });

    test("holds every row and value after today's migrations", async () => {
      const { _prisma_migrations: history, ...tables } = expected.tables;
      const stored = await readTables(connection());
      expect(stored).toMatchObject(tables);
      expect(stored._prisma_migrations).toEqual(expect.arrayContaining(history!));
    });
    itIsUsable(expected);
  });

  describe("its backup, restored under another secret", () => {
    useDatabase({ emptyEachTest: false });
    beforeAll(() => restoreBackup(connection(), fileOf(FILES.backup), false).then(() => {}));

    test("holds every row and value, less the rate limits' counters", async () => {
      const leftOut = ["_prisma_migrations", "RateLimit"];
      const tables = Object.fromEntries(Object.entries(expected.tables).filter(([name]) => !leftOut.includes(name)));
      const { secret } = await readHeader(fileOf(FILES.backup));
      expect(unsealed(await readTables(connection()))).toMatchObject(unsealed(tables, secret));
    });
    itIsUsable(expected);
  });
});

function unsealed(tables: Tables, secret?: string): Tables {
  const text = JSON.stringify(tables);
  expect(text).toMatch(SEALED_VALUE);
  return JSON.parse(text.replace(SEALED_VALUE, (sealed) => unseal(sealed, secret) ?? expect.unreachable(sealed)));
}

function itIsUsable({ account, apiToken, visitor, responses }: Expected) {
  const staff = (method: string, address: string, body?: unknown) => call(method, address, { token: apiToken, body });

  test("is of today's schema", async () => {
    expect(await appliedMigrations(connection())).toEqual(readMigrations().map(({ name }) => name));
  });

  test("lets its admin sign in, and read all that the release showed", async () => {
    const { cookie } = await signIn(account.email, account.password);
    for (const [address, body] of Object.entries(responses)) {
      expect(await call("GET", address, { cookie }), address).toMatchObject({ status: 200, body });
    }
  });

  test("serves the screens that count, and still has the model's key", async () => {
    for (const screen of ["gaps", "insights", "waiting", "waiting/counts", "checklist", "team", "invitations"]) {
      expect((await staff("GET", `/api/admin/${screen}`)).status, screen).toBe(200);
    }
    expect((await staff("GET", "/api/admin/model")).body).toMatchObject({ name: "stand-in", hasKey: true });
  });

  test("lets its visitor go on in the same conversation, with articles old and new", async () => {
    const { token, conversationId } = visitor;
    // The model that the release used is no longer there.
    expect(
      (await staff("PUT", "/api/admin/model", { provider: "openai-compatible", name: "", baseUrl: "" })).status,
    ).toBe(200);
    await staff("DELETE", `/api/admin/conversations/${conversationId}/takeover`);
    const citedFor = async (message: string) =>
      (await call("POST", "/api/chat", { token, body: { message, conversationId } })).body.reply.citations[0]?.slug;
    expect(await citedFor("Is parking free behind the clinic?")).toBe("parking");
    await staff("PUT", "/api/admin/articles/prams", { title: "Prams", body: "Prams can be left in the hall." });
    expect(await citedFor("Can prams be left in the hall?")).toBe("prams");
    const { items } = (await call("GET", `/api/conversations/${conversationId}/messages`, { token })).body;
    expect([items[0].text, items.at(-2).text]).toEqual(["Is parking free?", "Can prams be left in the hall?"]);
  });
}
