import "server-only";
import { randomBytes } from "node:crypto";
import { hashPassword } from "@/lib/auth/passwords";
import { StartupError } from "@/lib/config/startup-error";
import { MIN_PASSWORD_CHARACTERS, normaliseEmail } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import { clearRateLimit } from "@/lib/http/rate-limit";

/** For the command line. Ends the person's sessions, lifts their sign-in throttle and returns the password. */
export async function resetPassword(typedEmail: string, password = randomBytes(12).toString("hex")): Promise<string> {
  if ([...password].length < MIN_PASSWORD_CHARACTERS) {
    throw new StartupError(`A password needs at least ${MIN_PASSWORD_CHARACTERS} characters.`);
  }
  const email = normaliseEmail(typedEmail);
  const { count } = await db().user.updateMany({
    where: { email },
    data: { passwordHash: await hashPassword(password), sessionVersion: { increment: 1 } },
  });
  if (count === 0) throw new StartupError(`Nobody on the team has the email ${email}.`);
  await clearRateLimit("signIn", email);
  return password;
}
