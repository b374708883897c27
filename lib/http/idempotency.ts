import "server-only";
import { hashToken } from "@/lib/auth/tokens";
import { ApiError } from "@/lib/contracts/api-error";
import type { Transaction } from "@/lib/db/database";

/** Two hashes, stored on the row that the request makes, so that they last and are erased with it. */
export type RequestMark = { requestKey: string; requestHash: string };

/** `body` is as its schema parsed it, which puts the keys in one order. Each route has a table of its own. */
export function markOf(request: Request, visitorId: string | undefined, body: object): RequestMark | undefined {
  const key = request.headers.get("idempotency-key");
  if (!key) return undefined;
  return {
    requestKey: hashToken(`${visitorId ?? ""}:${key}`),
    requestHash: hashToken(`${key}:${JSON.stringify(body)}`),
  };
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
