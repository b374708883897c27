import { startedImport } from "@/lib/contracts/imports";
import { route } from "@/lib/http/route";
import { syncSource } from "@/lib/imports/sources/sync-source";

export const POST = route(
  { summary: "Sync a source now", access: "admin", status: 202, response: startedImport, errors: ["conflict"] },
  ({ params }) => syncSource(params.id),
);
