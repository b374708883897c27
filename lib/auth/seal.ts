import "server-only";
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { installationSecret } from "@/lib/config/secret";

/** Matches a sealed value wherever it is stored, so that a restore can seal it again under another secret. */
export const SEALED_VALUE = /sealed\.v1\.[\w-]{16}\.[\w-]{22}\.[\w-]*/g;

export function seal(plain: string, secret: string = installationSecret()): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyFrom(secret), nonce);
  const encrypted = Buffer.concat([cipher.update(plain, "utf8"), cipher.final()]);
  return ["sealed.v1", ...[nonce, cipher.getAuthTag(), encrypted].map((part) => part.toString("base64url"))].join(".");
}

/** Null when the value was sealed under another secret. */
export function unseal(sealed: string, secret: string = installationSecret()): string | null {
  const [, , nonce, tag, encrypted] = sealed.split(".").map((part) => Buffer.from(part, "base64url"));
  if (!nonce || !tag || !encrypted) return null;
  try {
    const decipher = createDecipheriv("aes-256-gcm", keyFrom(secret), nonce).setAuthTag(tag);
    return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString("utf8");
  } catch {
    return null;
  }
}

function keyFrom(secret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", "frontdesk stored keys", 32));
}
