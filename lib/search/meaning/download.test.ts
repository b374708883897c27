import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { download } from "./download";
import { pathOf } from "./model-files";

const CONTENT = Buffer.from(Array.from({ length: 30_000 }, (_, at) => at).join());
const sha256 = createHash("sha256").update(CONTENT).digest("hex");
const FILE = { repository: "maker/model", revision: "abc", name: "weights", bytes: CONTENT.length, sha256 };

type Responder = (response: ServerResponse, from: number, nth: number) => unknown;

const whole: Responder = (response, from) => response.writeHead(from ? 206 : 200).end(CONTENT.subarray(from));
const cut: Responder = (response, from) =>
  response.writeHead(from ? 206 : 200).write(CONTENT.subarray(from, from + 20_000), () => response.socket?.end());

/** A hub on loopback that redirects to its files, as the real one does. */
async function setUp(respond: Responder, files: Record<string, Buffer> = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-models-"));
  const target = pathOf(folder, FILE);
  for (const [ending, content] of Object.entries(files)) {
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target + ending, content);
  }
  const starts: number[] = [];
  const server = createServer(({ url, headers }, response) => {
    if (url === "/maker/model/resolve/abc/weights") return response.writeHead(302, { location: "/file" }).end();
    if (url !== "/file") return response.writeHead(404).end();
    starts.push(Number(/\d+/.exec(headers.range ?? "0")));
    respond(response, starts.at(-1)!, starts.length);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const hub = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const percents: number[] = [];
  const run = (files = [FILE]) =>
    download(files, { folder, hub, pauseMs: 1, onProgress: (percent) => percents.push(percent) });
  const isWhole = () => readFileSync(target).equals(CONTENT) && readdirSync(path.dirname(target)).length === 1;
  return { folder, target, starts, percents, run, isWhole };
}

test("a file is fetched once, at its pinned revision, with progress", async () => {
  const { run, isWhole, starts, percents } = await setUp(whole);
  await run();
  await run();
  expect([isWhole(), starts, percents.at(-1)]).toEqual([true, [0], 100]);
});

test("a download that is cut again and again goes on from where it was", async () => {
  const { run, isWhole, starts } = await setUp((response, from, nth) => (nth < 6 ? cut : whole)(response, from, nth));
  await run();
  expect(isWhole()).toBe(true);
  expect(starts.at(-1)).toBeGreaterThan(0);
  expect(starts).toEqual(starts.toSorted((one, other) => one - other));
});

test.each([
  ["is resumed", whole, CONTENT.subarray(0, 999), [999]],
  [
    "is written over by a hub that ignores ranges",
    (response) => whole(response, 0, 0),
    CONTENT.subarray(0, 999),
    [999],
  ],
  ["is fetched afresh if it was damaged", whole, Buffer.alloc(999), [999, 0]],
  ["needs no hub if it was complete", whole, CONTENT, []],
] as [string, Responder, Buffer, number[]][])("what an earlier start left %s", async (_, respond, part, expected) => {
  const { run, isWhole, starts } = await setUp(respond, { ".part": part });
  await run();
  expect([isWhole(), starts]).toEqual([true, expected]);
});

test("a file put there by hand needs no hub, and a damaged one is replaced", async () => {
  for (const [content, expected] of [
    [CONTENT, []],
    [Buffer.alloc(FILE.bytes), [0]],
  ] as const) {
    const { run, isWhole, starts } = await setUp(whole, { "": content });
    await run();
    expect([isWhole(), starts]).toEqual([true, expected]);
  }
});

test("two downloads share a folder", async () => {
  const { run, isWhole } = await setUp(whole);
  await Promise.all([run(), run()]);
  expect(isWhole()).toBe(true);
});

test("a failing hub is tried a few times", async () => {
  const { run, starts } = await setUp((response) => response.writeHead(503).end());
  await expect(run()).rejects.toEqual({ cause: "network", message: expect.stringContaining("503") });
  expect(starts).toHaveLength(4);
});

test("an optional file that the hub lacks is reported, and the others are kept", async () => {
  const { run, isWhole } = await setUp(whole);
  const other = { ...FILE, repository: "maker/other" };
  const fault = { cause: "network", message: expect.stringMatching(/maker\/other.*404/) };
  expect([await run([{ ...other, isOptional: true }, FILE]), isWhole()]).toEqual([fault, true]);
  await expect(run([FILE, other])).rejects.toEqual(fault);
});

test("with no hub, a wrong file put there by hand is named", async () => {
  const { run, target } = await setUp((response) => response.destroy(), { "": Buffer.from("a pointer") });
  await expect(run()).rejects.toEqual({ cause: "checksum", message: target });
});

test.each([0, -5, 5])("another file, %i bytes longer, is never kept", async (extra) => {
  const { run, target } = await setUp((response) => response.end(Buffer.alloc(FILE.bytes + extra)));
  await expect(run()).rejects.toMatchObject({ cause: "checksum" });
  expect(existsSync(target)).toBe(false);
});

test("a folder that cannot be made, and a full disk, are told apart", async () => {
  const { run, folder } = await setUp(whole);
  const blocker = path.join(folder, "maker");
  const handle = await open(blocker, "w");
  await handle.close();
  await expect(run()).rejects.toMatchObject({ cause: "folder" });
  rmSync(blocker);
  vi.spyOn(Object.getPrototypeOf(handle), "write").mockRejectedValue({ syscall: "write", code: "ENOSPC" });
  await expect(run()).rejects.toMatchObject({ cause: "disk-full" });
});
