import "server-only";
import { createHmac, randomBytes } from "node:crypto";
import { bearerToken, hashToken } from "@/lib/auth/tokens";
import { installationSecret } from "@/lib/config/secret";
import { ApiError } from "@/lib/contracts/api-error";
import type { Staff } from "@/lib/contracts/staff";
import type { Transaction } from "@/lib/db/database";

/** Two hashes, stored on the row that the request makes, so that they last and are erased with it. */
export type RequestMark = { requestKey: string; requestHash: string };

/** `body` is as its schema parsed it, which puts the keys in one order. Each visitor route has a table of its own. */
export function markOf(request: Request, visitorId: string | undefined, body: object): RequestMark | undefined {
  const key = request.headers.get("idempotency-key");
  if (!key) return undefined;
  return {
    requestKey: requestKeyOf(visitorId, key),
    requestHash: hashToken(`${key}:${JSON.stringify(body)}`),
  };
}

export function requestKeyOf(visitorId: string | undefined, key: string): string {
  return hashToken(`${visitorId ?? ""}:${key}`);
}

/** The row that an earlier request with this key made. One still under way, in any instance, is waited for. */
export async function findEarlier<Row extends { requestHash: string | null }>(
  transaction: Transaction,
  mark: RequestMark | undefined,
  find: (where: { requestKey: string }) => Promise<Row | null>,
): Promise<Row | null> {
  if (!mark) return null;
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${mark.requestKey}, 0))`;
  const earlier = await find({ requestKey: mark.requestKey });
  if (earlier && earlier.requestHash !== mark.requestHash) throw new ApiError("idempotency_conflict");
  return earlier;
}

/** What a staff write needs in order to answer a repeat as it answered the first request. */
export type Idempotency = {
  mark?: RequestMark;
  /**
   * For a secret that is shown once. Nothing stored leads to it: only the same caller with the same key gets it again.
   * `salt` is unique to the row, so that a key used again cannot bring a revoked secret back.
   */
  secretBytes(salt: string): Buffer;
};

/** A key counts for one caller and one address. The hashes are keyed, since a body may hold a secret. */
export function idempotencyOf({
  request,
  staff,
  body,
}: {
  request: Request;
  staff: Staff;
  body: unknown;
}): Idempotency {
  const key = request.headers.get("idempotency-key");
  if (!key) return { secretBytes: () => randomBytes(32) };
  const scope = [bearerToken(request) ?? staff.userId, new URL(request.url).pathname, key];
  const digest = (...more: unknown[]): Buffer =>
    createHmac("sha256", installationSecret())
      .update(JSON.stringify([...scope, ...more]))
      .digest();
  return {
    mark: { requestKey: digest("key").toString("hex"), requestHash: digest("body", body).toString("hex") },
    secretBytes: (salt) => digest("secret", salt),
  };
}
