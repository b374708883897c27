import { createHash } from "node:crypto";
import { constants, createReadStream, existsSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { SearchFault } from "@/lib/contracts/search-status";
import { type Incoming, send } from "@/lib/http/send";
import { type ModelFile, pathOf } from "./model-files";

export type Fault = { cause: SearchFault; message: string };
type Options = { folder: string; hub: string; onProgress?(percent: number): void; pauseMs?: number };

const ATTEMPTS = 4;
const MOST_REDIRECTS = 10;

/**
 * Makes sure that the folder holds these very files, and asks the hub only for what it lacks. Throws a Fault, or gives
 * that of an optional file.
 */
export async function download(files: ModelFile[], options: Options): Promise<Fault | undefined> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  let excused: Fault | undefined;
  for (const file of files) {
    const target = pathOf(options.folder, file);
    try {
      await downloadOne(file, options, (bytes) => options.onProgress?.(Math.floor((100 * (done + bytes)) / total)));
    } catch (error) {
      const { cause, message } = faultOf(error);
      const isWrongHere = cause === "network" && existsSync(target);
      const fault: Fault = isWrongHere
        ? { cause: "checksum", message: target }
        : { cause, message: `${target}: ${message}` };
      if (!file.isOptional) throw fault;
      // The database may be on the same disk.
      if (cause === "disk-full") await rm(`${target}.part`, { force: true });
      excused = fault;
    }
    done += file.bytes;
  }
  return excused;
}

async function downloadOne(
  file: ModelFile,
  { folder, hub, pauseMs = 500 }: Options,
  onBytes: (count: number) => void,
): Promise<void> {
  const target = pathOf(folder, file);
  const part = `${target}.part`;
  const url = `${hub.replace(/\/+$/, "")}/${file.repository}/resolve/${file.revision}/${file.name}`;
  for (let failures = 0; !(await matches(target, file));) {
    const from = sizeOf(part);
    try {
      await fill(part, url, file, onBytes);
    } catch (error) {
      failures = sizeOf(part) > from ? 0 : failures + 1;
      if (failures === ATTEMPTS || faultOf(error).cause !== "network") throw error;
      await sleep(pauseMs * 2 ** failures);
      continue;
    }
    // Another process may have been quicker.
    await rename(part, target).catch((error) => existsSync(part) && Promise.reject(error));
    if (await matches(target, file)) return;
    await rm(target, { force: true });
    if (from === 0) throw WRONG_FILE;
  }
}

const WRONG_FILE: Fault = { cause: "checksum", message: "the hub sent another file" };

/** Each byte goes to its own place, so processes that share the folder need no lock. */
async function fill(part: string, url: string, { bytes }: ModelFile, onBytes: (count: number) => void): Promise<void> {
  await mkdir(path.dirname(part), { recursive: true });
  const handle = await open(part, constants.O_WRONLY | constants.O_CREAT);
  let response: Incoming | undefined;
  try {
    let { size: at } = await handle.stat();
    if (at >= bytes) return;
    const headers = { "accept-encoding": "identity", ...(at > 0 && { range: `bytes=${at}-` }) };
    response = await follow(url, headers);
    if (response.status >= 300) throw new Error(`the hub answered ${response.status}`);
    if (response.status !== 206) at = 0;
    // A proxy's sign-in page must not spoil what has arrived.
    if (at === 0 && Number(response.headers["content-length"] ?? bytes) !== bytes) throw WRONG_FILE;
    for await (const chunk of chunksOf(response)) {
      if (at + chunk.length > bytes) throw WRONG_FILE;
      for (let from = 0; from < chunk.length;)
        from += (await handle.write(chunk, from, undefined, at + from)).bytesWritten;
      onBytes((at += chunk.length));
    }
    if (at < bytes) throw new Error("the download was cut");
  } finally {
    response?.body.destroy();
    await handle.close();
  }
}

/** The hub sends its large files from another host, which may need another route. */
async function follow(url: string, headers: Record<string, string>, hops = MOST_REDIRECTS): Promise<Incoming> {
  const response = await send(url, { headers, longestSilenceMs: 30_000, mayBePrivate: true }).catch(asNetworkError);
  const { location } = response.headers;
  if (response.status < 300 || !location || hops === 0) return response;
  response.body.destroy();
  return follow(new URL(location, url).href, headers, hops - 1);
}

async function* chunksOf({ body }: Incoming): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    asNetworkError(error);
  }
}

/** A socket's error names a system call, as a disk's does. */
function asNetworkError(cause: unknown): never {
  throw new Error("the connection failed", { cause });
}

async function matches(location: string, { bytes, sha256 }: ModelFile): Promise<boolean> {
  if (sizeOf(location) !== bytes) return false;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(location)) hash.update(chunk as Buffer);
  return hash.digest("hex") === sha256;
}

function sizeOf(location: string): number {
  return statSync(location, { throwIfNoEntry: false })?.size ?? 0;
}

function faultOf(error: unknown): Fault {
  if (error === WRONG_FILE) return WRONG_FILE;
  const { syscall, code, message, cause } = error as NodeJS.ErrnoException;
  if (syscall) return { cause: code === "ENOSPC" || code === "EDQUOT" ? "disk-full" : "folder", message: code! };
  return { cause: "network", message: (cause as Error | undefined)?.message || message };
}
