import { importChecks } from "@/lib/coaching/checks/import-checks";
import { saveChecks } from "@/lib/coaching/checks/save-checks";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/checks/imports", ({ body, request, locale }) =>
  body ? saveChecks(body.checks, "own") : importChecks(request, locale),
);
