import { homedir } from "node:os";
import path from "node:path";

/** Where this system keeps a user's downloads that can be fetched again. */
export function cacheFolder(): string {
  if (process.platform === "win32") return process.env.LOCALAPPDATA || path.join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return path.join(homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
}
