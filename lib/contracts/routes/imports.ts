import {
  addressImport,
  conflictChoice,
  importEntry,
  importEntryQuery,
  importReport,
  importSummary,
  removalsChoice,
  runRequest,
  source,
  sourceConflict,
  sourcePatch,
  sourceRemoval,
  startedImport,
  warnedEntry,
} from "../imports";
import { listQuery, pageOf } from "../list";
import type { RouteSpecs } from "./route-spec";

export const importRoutes = {
  "GET /api/admin/imports": {
    summary: "List imports and syncs",
    access: "admin",
    query: listQuery,
    response: pageOf(importSummary),
  },
  "POST /api/admin/imports": {
    summary: "Import an address or files",
    access: "admin",
    idempotent: true,
    body: addressImport,
    uploads: true,
    status: 202,
    response: startedImport,
  },
  "GET /api/admin/imports/[id]": {
    summary: "Read an import's progress and report",
    access: "admin",
    response: importReport,
  },
  "DELETE /api/admin/imports/[id]": {
    summary: "Cancel an import, or discard a preview",
    access: "admin",
    errors: ["conflict"],
  },
  "GET /api/admin/imports/[id]/entries": {
    summary: "List what an import created, updated, removed or skipped",
    access: "admin",
    query: importEntryQuery,
    response: pageOf(importEntry),
  },
  "GET /api/admin/imports/[id]/warnings": {
    summary: "List the pages and files whose articles differ from their source",
    access: "admin",
    query: listQuery,
    response: pageOf(warnedEntry),
  },
  "POST /api/admin/imports/[id]/runs": {
    summary: "Import what a preview showed, or preview it with other options",
    access: "admin",
    idempotent: true,
    body: runRequest,
    status: 202,
    response: startedImport,
    errors: ["conflict"],
  },
  "GET /api/admin/sources": {
    summary: "List the sources of imported articles",
    access: "admin",
    query: listQuery,
    response: pageOf(source),
  },
  "PATCH /api/admin/sources/[id]": {
    summary: "Set how often a source syncs",
    access: "admin",
    body: sourcePatch,
    errors: ["conflict"],
  },
  "DELETE /api/admin/sources/[id]": {
    summary: "Remove a source, keeping or deleting its articles",
    access: "admin",
    query: sourceRemoval,
  },
  "GET /api/admin/sources/[id]/conflicts": {
    summary: "List the pages that a sync left for the owner to decide",
    access: "admin",
    query: listQuery,
    response: pageOf(sourceConflict),
  },
  "POST /api/admin/sources/[id]/conflicts": {
    summary: "Keep the owner's version of a page, or the source's",
    access: "admin",
    body: conflictChoice,
    errors: ["conflict"],
  },
  "POST /api/admin/sources/[id]/removals": {
    summary: "Keep or delete every article that is offered for removal",
    access: "admin",
    body: removalsChoice,
  },
  "POST /api/admin/sources/[id]/syncs": {
    summary: "Sync a source now",
    access: "admin",
    idempotent: true,
    status: 202,
    response: startedImport,
    errors: ["conflict"],
  },
} satisfies RouteSpecs;
