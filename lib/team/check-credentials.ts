import "server-only";
import { passwordMatches } from "@/lib/auth/passwords";
import { ApiError, isApiError } from "@/lib/contracts/api-error";
import { isEmail, normaliseEmail } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import { clearRateLimit, limitRate } from "@/lib/http/rate-limit";

/** An unknown email is counted, and takes as long, like a known one: neither tells who has an account. */
export async function checkCredentials(
  typedEmail: string,
  password: string,
  request: Request,
): Promise<{ id: string; sessionVersion: number } | null> {
  const email = normaliseEmail(typedEmail);
  await limitRate("signIn", request, email).catch(explainWait);
  const user = isEmail(email) ? await db().user.findUnique({ where: { email } }) : null;
  if (!(await passwordMatches(password, user?.passwordHash)) || !user) return null;
  await clearRateLimit("signIn", email);
  return { id: user.id, sessionVersion: user.sessionVersion };
}

function explainWait(error: unknown): never {
  if (!isApiError(error)) throw error;
  const { retryAfterSeconds = 60 } = error.details;
  const minutes = Math.ceil(retryAfterSeconds / 60);
  throw new ApiError("rate_limited", {
    retryAfterSeconds,
    message: {
      en: `Too many attempts. Try again in ${minutes === 1 ? "a minute" : `${minutes} minutes`}.`,
      zh: `尝试次数过多，请 ${minutes} 分钟后再试。`,
    },
  });
}
