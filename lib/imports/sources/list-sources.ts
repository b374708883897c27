import "server-only";
import type { ImportOptions, Source } from "@/lib/contracts/imports";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Locale } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import type { Source as SourceRow } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { sourceKeyOf } from "../files/bundle-of";
import { summaryOf } from "../get-import";

const LOOSE_FILES = { en: "Uploaded files", zh: "上传的文件" };

/** Those that have given an article. */
export async function listSources(query: ListQuery, locale: Locale): Promise<Page<Source>> {
  const { where, ...order } = newestFirst(query);
  const rows = await db().source.findMany({ where: { ...where, pages: { some: {} } }, ...order });
  const page = toNewestPage(rows, query.limit, (row) => toSource(row, locale));
  return { ...page, items: await Promise.all(page.items) };
}

async function toSource({ id, key, name, kind, url, options, nextSyncAt }: SourceRow, locale: Locale): Promise<Source> {
  const last = await db().import.findFirst({ where: { sourceId: id }, orderBy: { createdAt: "desc" } });
  return {
    id,
    name: key === sourceKeyOf("") ? LOOSE_FILES[locale] : name,
    kind,
    url,
    articles: await db().article.count({ where: { sourceId: id } }),
    conflicts: await db().sourcePage.count({ where: { sourceId: id, conflict: { not: null } } }),
    syncHours: (options as ImportOptions).syncHours,
    nextSyncAt: nextSyncAt?.toISOString() ?? null,
    lastImport: last && (await summaryOf(last, locale)),
  };
}
