import "server-only";
import { hashPassword } from "@/lib/auth/passwords";
import { ApiError, found, invalidField } from "@/lib/contracts/api-error";
import type { Staff } from "@/lib/contracts/staff";
import type { Member, PasswordChange } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import type { User } from "@/lib/db/generated/client";
import { checkCredentials } from "./check-credentials";
import { toMember } from "./to-member";

export async function getAccount(staff: Staff): Promise<Member> {
  return toMember(found(await db().user.findUnique({ where: { id: userIdOf(staff) } })));
}

export async function renameAccount(staff: Staff, name: string): Promise<Member> {
  return toMember(await db().user.update({ where: { id: userIdOf(staff) }, data: { name } }));
}

/** Ends every session. Guesses at the current password count against the sign-in throttle. */
export async function changePassword(staff: Staff, change: PasswordChange, request: Request): Promise<User> {
  const { id, email } = await getAccount(staff);
  if (!(await checkCredentials(email, change.currentPassword, request))) {
    throw invalidField("currentPassword", { en: "This is not your current password.", zh: "当前密码不正确。" });
  }
  const passwordHash = await hashPassword(change.newPassword);
  return db().user.update({ where: { id }, data: { passwordHash, sessionVersion: { increment: 1 } } });
}

function userIdOf({ userId }: Staff): string {
  if (userId) return userId;
  throw new ApiError("not_found", { message: { en: "An API token has no account.", zh: "API 令牌没有对应的账户。" } });
}
