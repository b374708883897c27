import { importEntry, importEntryQuery } from "@/lib/contracts/imports";
import { pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";
import { listImportEntries } from "@/lib/imports/get-import";

export const GET = route(
  {
    summary: "List what an import created, updated, removed or skipped",
    access: "admin",
    query: importEntryQuery,
    response: pageOf(importEntry),
  },
  ({ params, query, locale }) => listImportEntries(params.id, query, locale),
);
