import "server-only";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `scrypt.${salt}.${(await derive(password, salt)).toString("base64url")}`;
}

/** Takes as long with no stored hash as with one, so that timing does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  const [, salt = "", expected] = stored?.split(".") ?? [];
  const derived = await derive(password, salt);
  return expected !== undefined && timingSafeEqual(derived, Buffer.from(expected, "base64url"));
}

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) => (error ? reject(error) : resolve(key)));
  });
}
