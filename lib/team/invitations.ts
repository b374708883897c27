import "server-only";
import { hashToken, newToken } from "@/lib/auth/tokens";
import { publicUrl } from "@/lib/config/environment";
import { foundAny, invalidField } from "@/lib/contracts/api-error";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Staff } from "@/lib/contracts/staff";
import { type Invitation, INVITATION_DAYS, type InvitationRequest, type NewInvitation } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import type { Invitation as InvitationRow } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { findEarlier, type Idempotency } from "@/lib/http/idempotency";

const NO_MARK = { requestKey: null, requestHash: null };

/** A second invitation to one address replaces the first, whose link stops working. */
export async function invite(
  { email, role }: InvitationRequest,
  by: Staff,
  { mark, secretBytes }: Idempotency,
): Promise<NewInvitation> {
  if (await db().user.count({ where: { email } })) {
    throw invalidField("email", { en: "This person is already on the team.", zh: "此人已是团队成员。" });
  }
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.invitation.findUnique({ where }));
    const expiresAt = earlier?.expiresAt ?? new Date(Date.now() + INVITATION_DAYS * 86_400_000);
    // The row outlives a link that is replaced, so its id would not tell two links apart.
    const token = newToken("fdi", secretBytes(expiresAt.toISOString()));
    const fields = { role, tokenHash: hashToken(token), createdById: by.userId, expiresAt, ...(mark ?? NO_MARK) };
    const row =
      earlier ??
      (await transaction.invitation.upsert({ where: { email }, create: { email, ...fields }, update: fields }));
    return { ...toInvitation(row), url: publicUrl(`/invitation?token=${token}`) };
  });
}

export async function listInvitations(query: ListQuery): Promise<Page<Invitation>> {
  const rows = await db().invitation.findMany(newestFirst(query));
  return toNewestPage(rows, query.limit, toInvitation);
}

export async function findOpenInvitation(token: string): Promise<Invitation | null> {
  const row = await db().invitation.findUnique({ where: { tokenHash: hashToken(token) } });
  return row && row.expiresAt > new Date() ? toInvitation(row) : null;
}

export async function revokeInvitation(id: string): Promise<void> {
  foundAny(await db().invitation.deleteMany({ where: { id } }));
}

function toInvitation({ id, email, role, expiresAt, createdAt }: InvitationRow): Invitation {
  return { id, email, role, expiresAt: expiresAt.toISOString(), createdAt: createdAt.toISOString() };
}
