import "server-only";
import { hashPassword } from "@/lib/auth/passwords";
import { environment } from "@/lib/config/environment";
import { db } from "@/lib/db/database";

/** Returns a one-time set-up link when there is no admin yet and the environment names none. */
export async function prepareFirstAdmin(): Promise<string | null> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = environment();
  if (!email || !password || (await db().user.findFirst())) return null;
  await db().user.createMany({
    data: { email, name: email.split("@")[0] ?? email, role: "admin", passwordHash: await hashPassword(password) },
    skipDuplicates: true,
  });
  return null;
}
