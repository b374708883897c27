import "server-only";
import { hashToken, newToken } from "@/lib/auth/tokens";
import { foundAny } from "@/lib/contracts/api-error";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Staff } from "@/lib/contracts/staff";
import type { ApiToken, ApiTokenRequest, NewApiToken } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { findEarlier, type Idempotency } from "@/lib/http/idempotency";

const include = { createdBy: { select: { name: true } } } as const;

export function createApiToken(
  { name, role }: ApiTokenRequest,
  by: Staff,
  { mark, secretBytes }: Idempotency,
): Promise<NewApiToken> {
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) =>
      transaction.apiToken.findUnique({ where, include }),
    );
    const id = earlier?.id ?? newId();
    const token = newToken("fda", secretBytes(id));
    const data = { id, name, role, tokenHash: hashToken(token), createdById: by.userId, ...mark };
    return { ...toApiToken(earlier ?? (await transaction.apiToken.create({ data, include }))), token };
  });
}

export async function listApiTokens(query: ListQuery): Promise<Page<ApiToken>> {
  const rows = await db().apiToken.findMany({ ...newestFirst(query), include });
  return toNewestPage(rows, query.limit, toApiToken);
}

export async function revokeApiToken(id: string): Promise<void> {
  foundAny(await db().apiToken.deleteMany({ where: { id } }));
}

function toApiToken(row: Prisma.ApiTokenGetPayload<{ include: typeof include }>): ApiToken {
  return {
    id: row.id,
    name: row.name,
    role: row.role,
    createdBy: row.createdBy?.name ?? null,
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}
