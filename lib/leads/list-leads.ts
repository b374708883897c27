import "server-only";
import { searchFilter } from "@/lib/contacts/search-filter";
import type { Lead, LeadListQuery } from "@/lib/contracts/leads";
import type { Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { toLead } from "./to-lead";

export async function listLeads({ id, status, search, ...query }: LeadListQuery): Promise<Page<Lead>> {
  const page = newestFirst(query);
  const handledAt = status && (status === "open" ? null : { not: null });
  const rows = await db().lead.findMany({
    ...page,
    where: { ...page.where, id, handledAt, OR: await searchFilter(search, "message") },
  });
  return toNewestPage(rows, query.limit, toLead);
}
