import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { environment } from "./environment";
import { sharedInstance } from "./shared-instance";
import { StartupError } from "./startup-error";

/** Signs sessions and seals stored keys. */
export function installationSecret(): string {
  return sharedInstance("secret", () => environment().AUTH_SECRET ?? generatedSecret());
}

function generatedSecret(): string {
  const file = path.join(environment().DATA_DIR, "secret");
  try {
    if (!existsSync(file)) {
      mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(file, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    }
    return readFileSync(file, "utf8").trim();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot keep a secret in ${file} (${code}). Set AUTH_SECRET, or another DATA_DIR.`);
  }
}
