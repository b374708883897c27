import "server-only";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { hashToken } from "@/lib/auth/tokens";
import { environment } from "@/lib/config/environment";
import { sharedInstance } from "@/lib/config/shared-instance";
import { ApiError } from "@/lib/contracts/api-error";
import type { RateLimitName } from "@/lib/contracts/routes/route-spec";
import { connection } from "@/lib/db/database";
import { CLIENT_ADDRESS_HEADER } from "./client-address";

/** Requests in a window, for one subject (a visitor, or an account) and for one address, which an office may share. */
export const RATE_LIMITS = {
  chat: { seconds: 60, perSubject: 40, perAddress: 300 },
  token: { seconds: 60, perSubject: 0, perAddress: 120 },
  booking: { seconds: 600, perSubject: 20, perAddress: 60 },
  lead: { seconds: 600, perSubject: 20, perAddress: 60 },
  /** A visitor's small writes: thumbs, edits, renewals, cancels. */
  action: { seconds: 60, perSubject: 60, perAddress: 300 },
  upload: { seconds: 600, perSubject: 30, perAddress: 60 },
  signIn: { seconds: 900, perSubject: 10, perAddress: 50 },
} as const satisfies Record<RateLimitName, object>;

/** The counts live in the database, so they hold across instances and restarts. */
export async function limitRate(name: RateLimitName, request: Request, subject?: string): Promise<void> {
  if (!environment().RATE_LIMITS) return;
  if (subject) await consume(limiter(name, "perSubject"), subject);
  await consume(limiter(name, "perAddress"), request.headers.get(CLIENT_ADDRESS_HEADER) ?? "unknown");
}

/** For a caller whose address says nothing of who it is. */
export async function limitSubject(name: RateLimitName, subject: string): Promise<void> {
  if (environment().RATE_LIMITS) await consume(limiter(name, "perSubject"), subject);
}

export async function clearRateLimit(name: RateLimitName, subject: string): Promise<void> {
  await limiter(name, "perSubject").delete(hashToken(subject));
}

async function consume(counter: RateLimiterPostgres, key: string): Promise<void> {
  await counter.consume(hashToken(key)).catch((refusal: unknown) => {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    throw new ApiError("rate_limited", { retryAfterSeconds: Math.max(1, Math.ceil(refusal.msBeforeNext / 1000)) });
  });
}

function limiter(name: RateLimitName, scope: "perSubject" | "perAddress"): RateLimiterPostgres {
  return sharedInstance(
    `rate-limit.${name}.${scope}`,
    () =>
      new RateLimiterPostgres({
        storeClient: {
          query: ({ text, values }: { text: string; values?: unknown[] }) => connection().query(text, values),
        },
        storeType: "pool",
        tableName: "RateLimit",
        tableCreated: true,
        keyPrefix: `${name}.${scope}`,
        points: RATE_LIMITS[name][scope],
        duration: RATE_LIMITS[name].seconds,
      }),
  );
}
