import "server-only";
import { z } from "zod";
import { ApiError, found, foundAny } from "@/lib/contracts/api-error";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Role } from "@/lib/contracts/staff";
import type { Member } from "@/lib/contracts/team";
import { db, type Transaction } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { toMember } from "./to-member";

export async function listMembers(query: ListQuery): Promise<Page<Member>> {
  const users = await db().user.findMany(newestFirst(query));
  return toNewestPage(users, query.limit, toMember);
}

export function changeRole(id: string, role: Role): Promise<Member> {
  return db().$transaction(async (transaction) => {
    if (role !== "admin") {
      await refuseLastAdmin(transaction, id);
      // These would let a former admin back in as one.
      await transaction.invitation.deleteMany({ where: { createdById: id, role: "admin" } });
      await transaction.apiToken.deleteMany({ where: { createdById: id, role: "admin" } });
    }
    const [user] = await transaction.user.updateManyAndReturn({ where: { id }, data: { role } });
    return toMember(found(user));
  });
}

/** Every request looks its user up, so the session ends with the row. So do their invitations and tokens. */
export function removeMember(id: string): Promise<void> {
  return db().$transaction(async (transaction) => {
    await refuseLastAdmin(transaction, id);
    foundAny(await transaction.user.deleteMany({ where: { id } }));
  });
}

/** The lock stops two admins from removing each other at once. */
async function refuseLastAdmin(transaction: Transaction, id: string): Promise<void> {
  const admins = await queryRows(transaction, z.object({ id: z.string() }))`
    SELECT id FROM "User" WHERE role = 'admin' ORDER BY id FOR UPDATE`;
  if (admins.length > 1 || admins[0]?.id !== id) return;
  throw new ApiError("conflict", {
    message: {
      en: "This is the last admin. Make someone else an admin first.",
      zh: "这是最后一位管理员，请先把另一位成员设为管理员。",
    },
  });
}
