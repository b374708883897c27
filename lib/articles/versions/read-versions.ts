import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import type { ArticleVersion, ListedVersion } from "@/lib/contracts/article-versions";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { db, type Transaction } from "@/lib/db/database";
import type { ArticleVersion as VersionRow } from "@/lib/db/generated/client";
import { badCursor, toPage } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { STILL_DELETED } from "./still-deleted";

const LARGEST_ID = 2 ** 31 - 1;
const versionId = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(LARGEST_ID));
const deletedRow = z.object({ id: z.number(), slug: z.string(), title: z.string(), replacedAt: z.date() });

export async function listVersions(slug: string, { cursor, limit }: ListQuery): Promise<Page<ListedVersion>> {
  const rows = await db().articleVersion.findMany({
    where: { slug, id: { lt: idBefore(cursor) } },
    select: { id: true, slug: true, title: true, replacedBy: true, replacedAt: true },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  if (rows.length === 0 && !cursor) found(await db().article.findUnique({ where: { slug }, select: { id: true } }));
  return toPage(rows, limit, ({ id }) => String(id), toListed);
}

/** One whose slug is in use again is among that article's versions instead. */
export async function listDeleted({ cursor, limit }: ListQuery): Promise<Page<ListedVersion>> {
  const rows = await queryRows(db(), deletedRow)`
    SELECT id, slug, title, "replacedAt" FROM "ArticleVersion" version
    WHERE ${STILL_DELETED} AND id < ${idBefore(cursor)}
    ORDER BY id DESC LIMIT ${limit + 1}`;
  const deleted = rows.map((row) => ({ ...row, replacedBy: "deletion" as const }));
  return toPage(deleted, limit, ({ id }) => String(id), toListed);
}

export async function getVersion(slug: string, id: string): Promise<ArticleVersion> {
  const { summary, body, url, ...row } = await findVersion(db(), slug, id);
  return { ...toListed(row), summary, body, url };
}

export async function findVersion(client: Transaction, slug: string, id: string): Promise<VersionRow> {
  return found(await client.articleVersion.findFirst({ where: { slug, id: found(versionId.safeParse(id).data) } }));
}

function idBefore(cursor: string | undefined): number {
  const id = cursor === undefined ? LARGEST_ID : versionId.safeParse(cursor).data;
  if (id === undefined) throw badCursor();
  return id;
}

function toListed({ id, slug, title, replacedBy, replacedAt }: Pick<VersionRow, keyof ListedVersion>): ListedVersion {
  return { id: String(id), slug, title, replacedBy, replacedAt: replacedAt.toISOString() };
}
