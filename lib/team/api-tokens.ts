import "server-only";
import { hashToken, newToken } from "@/lib/auth/tokens";
import { foundAny } from "@/lib/contracts/api-error";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Staff } from "@/lib/contracts/staff";
import type { ApiToken, ApiTokenRequest, NewApiToken } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";

const include = { createdBy: { select: { name: true } } } as const;

export async function createApiToken({ name, role }: ApiTokenRequest, by: Staff): Promise<NewApiToken> {
  const token = newToken("fda");
  const data = { name, role, tokenHash: hashToken(token), createdById: by.userId };
  return { ...toApiToken(await db().apiToken.create({ data, include })), token };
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
