import "server-only";
import type { Lead, LeadListQuery } from "@/lib/contracts/leads";
import type { Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { matchingRequests } from "@/lib/people/matching-requests";
import { toLead } from "./to-lead";

const STATUSES = { open: Prisma.sql`"handledAt" IS NULL`, handled: Prisma.sql`"handledAt" IS NOT NULL` };

export async function listLeads({ id, joinedTo, status, search, ...query }: LeadListQuery): Promise<Page<Lead>> {
  const page = newestFirst(query);
  const handledAt = status && (status === "open" ? null : { not: null });
  const among = Prisma.sql`
    ${status ? STATUSES[status] : Prisma.sql`true`}
    ${id ? Prisma.sql`AND id = ${id}` : Prisma.empty} ${joinedTo ? Prisma.sql`AND "joinedTo" = ${joinedTo}` : Prisma.empty}`;
  const matches = await matchingRequests("Lead", search, among, query);
  const rows = await db().lead.findMany({
    ...page,
    where: { ...page.where, id: matches ? { in: matches } : id, joinedTo, handledAt },
  });
  return toNewestPage(rows, query.limit, toLead);
}
