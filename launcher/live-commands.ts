import { once } from "node:events";
import type { Server } from "node:net";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { noteBackup } from "@/lib/backup/backup-record";
import { writeBackup } from "@/lib/backup/write-backup";
import { StartupError } from "@/lib/config/startup-error";
import { connection } from "@/lib/db/database";
import { connectToLockHolder } from "@/lib/db/lock-data-folder";
import { resetPassword } from "@/lib/team/reset-password";

/** What can be done while the server runs. */
export type LiveCommand =
  { name: "backup"; file: string } | { name: "reset-password"; email: string; password?: string };

type Outcome = { said: string; failed?: boolean };

/** Returns the line to print. */
export async function runCommand(command: LiveCommand): Promise<string> {
  if (command.name === "backup") {
    const rows = await writeBackup(connection(), command.file);
    // The file is whole even where the database can take no note of it.
    await noteBackup({ lastAt: new Date().toISOString() }).catch(() => {});
    return `Backed up ${rows} rows to ${command.file}. It can unlock your stored keys, so keep it private.`;
  }
  const password = await resetPassword(command.email, command.password);
  return command.password
    ? `The password of ${command.email} is changed.`
    : `New password for ${command.email}: ${password}`;
}

/** Only one process may open the embedded database, so the server runs commands for the others. */
export function serveCommands(lock: Server): void {
  lock.removeAllListeners("connection").on("connection", (socket) => {
    socket.on("error", () => {});
    once(createInterface(socket), "line")
      .then(([line]) => runCommand(JSON.parse(line as string) as LiveCommand))
      .then(
        (said): Outcome => ({ said }),
        (error: Error): Outcome => ({ said: error.message, failed: true }),
      )
      .then((outcome) => socket.end(JSON.stringify(outcome)));
  });
}

export async function askServer(folder: string, command: LiveCommand): Promise<string> {
  const { said, failed } = await connectToLockHolder(folder)
    .then((socket) => {
      socket.write(`${JSON.stringify(command)}\n`);
      // A server of an earlier release waits for the end, but a Windows pipe cannot be closed in one direction only.
      if (process.platform !== "win32") socket.end();
      return json(socket) as Promise<Outcome>;
    })
    .catch(() => ({ said: `The data folder ${folder} is busy. Try again in a moment.`, failed: true }));
  if (failed) throw new StartupError(said);
  return said;
}
