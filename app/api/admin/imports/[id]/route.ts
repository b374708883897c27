import { importReport } from "@/lib/contracts/imports";
import { route } from "@/lib/http/route";
import { cancelImport } from "@/lib/imports/cancel-import";
import { getImport } from "@/lib/imports/get-import";

export const GET = route(
  { summary: "Read an import's progress and report", access: "admin", response: importReport },
  ({ params, locale }) => getImport(params.id, locale),
);

export const DELETE = route(
  { summary: "Cancel an import, or discard a preview", access: "admin", errors: ["conflict"] },
  ({ params }) => cancelImport(params.id),
);
