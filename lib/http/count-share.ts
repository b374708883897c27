import "server-only";
import { z } from "zod";
import { hashToken } from "@/lib/auth/tokens";
import { type Client, queryRow } from "@/lib/db/query-rows";
import { currentSender } from "./sender";

/**
 * Adds to what the current sender has used of something, and returns their total in the window. It is kept with the
 * rate limits, but by a query of its own: the limiter cannot run inside a transaction.
 */
export async function countShare(client: Client, name: string, amount: number, seconds: number): Promise<number> {
  const sender = currentSender();
  if (!sender) return 0;
  const now = Date.now();
  const { points } = await queryRow(client, z.object({ points: z.number() }))`
    INSERT INTO "RateLimit" AS used (key, points, expire)
    VALUES (${`share.${name}:${hashToken(sender)}`}, ${amount}, ${now + seconds * 1_000})
    ON CONFLICT (key) DO UPDATE SET
      points = excluded.points + CASE WHEN used.expire > ${now} THEN used.points ELSE 0 END,
      expire = CASE WHEN used.expire > ${now} THEN used.expire ELSE excluded.expire END
    RETURNING points`;
  return points;
}
