import { hash } from "node:crypto";
import { accessSync, constants, mkdirSync, realpathSync, rmSync } from "node:fs";
import net from "node:net";
import { once } from "node:events";
import path from "node:path";
import { StartupError } from "@/lib/config/startup-error";

/**
 * The lock is a listening socket, so the operating system holds it through any stall and frees it after `kill -9`.
 * It is also how a command reaches the running server. Null when another process holds it.
 */
export async function lockDataFolder(folder: string): Promise<net.Server | null> {
  prepareFolder(folder);
  // Two processes that both find a dead socket must not both replace it.
  const turnstile = process.platform === "linux" ? await listen(() => `\0${socketName(folder)}`, folder) : undefined;
  if (turnstile === null) return null;
  const lock = (await listen(socketAddress, folder)) ?? (await replaceDeadSocket(folder));
  if (lock) lock.on("close", () => turnstile?.close());
  else turnstile?.close();
  return lock;
}

export async function connectToLockHolder(folder: string): Promise<net.Socket> {
  const socket = inFolder(folder, () => net.connect({ path: socketAddress(folder), allowHalfOpen: true }));
  await once(socket, "connect");
  return socket;
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot write to the data folder ${folder} (${code}). Set DATA_DIR to one that you can.`);
  }
}

async function replaceDeadSocket(folder: string): Promise<net.Server | null> {
  try {
    (await connectToLockHolder(folder)).destroy();
    return null;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ECONNREFUSED") throw error;
    rmSync(path.join(folder, "frontdesk.sock"), { force: true });
    return listen(socketAddress, folder);
  }
}

async function listen(address: (folder: string) => string, folder: string): Promise<net.Server | null> {
  const server = inFolder(folder, () =>
    net.createServer({ allowHalfOpen: true }, (socket) => socket.destroy()).listen(address(folder)),
  );
  try {
    await once(server, "listening");
    return server.unref();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return null;
    throw error;
  }
}

function socketAddress(folder: string): string {
  return process.platform === "win32" ? `\\\\.\\pipe\\${socketName(folder)}` : "frontdesk.sock";
}

function socketName(folder: string): string {
  return `frontdesk-${hash("sha256", realpathSync(folder))}`;
}

/** A socket's path may be about 100 bytes long at most, so it is named from inside its folder. */
function inFolder<Result>(folder: string, open: () => Result): Result {
  const previous = process.cwd();
  process.chdir(folder);
  try {
    return open();
  } finally {
    process.chdir(previous);
  }
}
