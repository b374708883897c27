import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Instance, startInstance } from "@/scripts/instance/start-instance";
import { signIn } from "./support/frontdesk";
import { everyItem, frontdesk, scratchPath } from "./support/operate";

const book = (app: Instance, topic: string) =>
  app.call<any>("POST", "/api/bookings", { token: null, body: { contact: "ana@example.com", topic } });
const topics = async (app: Instance) => (await everyItem(app, "/api/admin/bookings")).map(({ topic }) => topic);
const health = async (app: Instance) => (await app.call("GET", "/api/health")).status;

test("a full disk gives 503s, and the desk serves again once it has room @thorough", async ({ page }) => {
  const disk = scratchPath("disk");
  mkdirSync(disk);
  test.skip(
    spawnSync("mount", ["-t", "tmpfs", "-o", "size=160m", "tmpfs", disk]).status !== 0,
    "Needs to mount a tmpfs",
  );
  const fill = () => expect(() => writeFileSync(`${disk}/filler`, Buffer.alloc(160 * 2 ** 20))).toThrow(/ENOSPC/);
  let app = await startInstance({ DATA_DIR: `${disk}/data` });
  try {
    // The first log file is written out in full, so it takes a later one to need room.
    const logFiles = () => readdirSync(`${disk}/data/database/pg_wal`).join();
    for (const first = logFiles(); logFiles() === first;) {
      const body = { title: "Notes", body: randomBytes(600_000).toString("base64"), published: false };
      expect((await app.call("PUT", "/api/admin/articles/notes", { body })).status).toBeLessThan(300);
    }
    expect((await book(app, "before")).status).toBe(201);
    await signIn(page, app);
    await page.goto(`${app.url}/admin`);
    await expect(page.getByText("The server's disk is nearly full")).toBeVisible();
    await expect(page.getByText("There is no backup yet.")).toBeVisible();

    fill();
    expect(await book(app, "while full")).toMatchObject({ status: 503, body: { error: { code: "unavailable" } } });
    expect(await health(app)).toBe(503);
    expect(app.output()).toContain("the disk is full");

    rmSync(`${disk}/filler`);
    expect(await health(app)).toBe(200);
    expect((await book(app, "after")).status).toBe(201);

    fill();
    await app.kill("SIGTERM");
    await expect(startInstance(app.variables)).rejects.toThrow(/The disk that holds .* is full/);
    rmSync(`${disk}/filler`);
    app = await startInstance(app.variables);
    expect(await topics(app)).toEqual(["after", "before"]);
  } finally {
    await app.kill();
    spawnSync("umount", [disk]);
  }
});

test("it runs where directories cannot be synced, and exits with a reason when a file cannot", async () => {
  const broken = scratchPath("broken");
  const NODE_OPTIONS = "--import ./e2e/support/failing-fsync.mjs";
  let app = await startInstance({ NODE_OPTIONS, FSYNC_FAILS_IF: broken });
  expect((await book(app, "kept")).status).toBe(201);

  writeFileSync(broken, "");
  await expect(book(app, "never acknowledged")).rejects.toThrow();
  await expect.poll(() => app.process.exitCode).toBe(1);
  expect(app.output()).toMatch(/could not fsync.*the embedded database has stopped/);

  rmSync(broken);
  app = await startInstance(app.variables);
  expect(await topics(app)).toContain("kept");
  await app.stop();
});

test("with BACKUP_DIR set, a backup is made unasked and restores @thorough", async () => {
  const BACKUP_DIR = scratchPath("backups");
  let app = await startInstance();
  await book(app, "kept");
  await app.kill("SIGTERM");
  app = await startInstance({ ...app.variables, BACKUP_DIR });
  await expect
    .poll(async () => (await app.call<any>("GET", "/api/admin/upkeep")).body.backups)
    .toMatchObject({ folder: BACKUP_DIR, isOverdue: false, failure: null });
  await app.stop();

  const DATA_DIR = scratchPath("restored");
  expect((await frontdesk(["restore", `${BACKUP_DIR}/${readdirSync(BACKUP_DIR)[0]}`], { DATA_DIR })).code).toBe(0);
  app = await startInstance({ DATA_DIR });
  expect(await topics(app)).toEqual(["kept"]);
  await app.stop();
});
