import "server-only";
import { hash, randomBytes, timingSafeEqual } from "node:crypto";

export function newToken(prefix: string, bytes: Buffer = randomBytes(24)): string {
  return `${prefix}_${bytes.subarray(0, 24).toString("base64url")}`;
}

/** Tokens are stored hashed, so that a copy of the database opens nothing. */
export function hashToken(token: string): string {
  return hash("sha256", token);
}

export function tokensMatch(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));
}

export function bearerToken(request: Request): string | null {
  return /^Bearer\s+(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? null;
}
