import "server-only";
import { hashPassword } from "@/lib/auth/passwords";
import { hashToken, newToken } from "@/lib/auth/tokens";
import { environment, publicUrl } from "@/lib/config/environment";
import { db } from "@/lib/db/database";
import { isSetUp } from "./set-up-state";

/** Returns a one-time set-up link when there is no admin yet and the environment names none. */
export async function prepareFirstAdmin(): Promise<string | null> {
  if (await isSetUp()) return null;
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = environment();
  if (!email || !password) return newSetUpLink();
  const passwordHash = await hashPassword(password);
  await db().user.createMany({
    data: { email, name: email.split("@")[0] ?? email, role: "admin", isFirst: true, passwordHash },
    // Another instance may be starting too.
    skipDuplicates: true,
  });
  return null;
}

async function newSetUpLink(): Promise<string> {
  const token = newToken("fds");
  await db().setUpLink.createMany({ data: { tokenHash: hashToken(token) } });
  return publicUrl(`/set-up?token=${token}`);
}
