import { runRequest, startedImport } from "@/lib/contracts/imports";
import { route } from "@/lib/http/route";
import { runAfterPreview } from "@/lib/imports/start-import";

export const POST = route(
  {
    summary: "Import what a preview showed, or preview it with other options",
    access: "admin",
    body: runRequest,
    status: 202,
    response: startedImport,
    errors: ["conflict"],
  },
  ({ params, body }) => runAfterPreview(params.id, body),
);
