import { addressImport, importSummary, startedImport } from "@/lib/contracts/imports";
import { listQuery, pageOf } from "@/lib/contracts/list";
import { route, type RouteHandler } from "@/lib/http/route";
import { listImports } from "@/lib/imports/get-import";
import { receiveUpload } from "@/lib/imports/receive-upload";
import { importAddress } from "@/lib/imports/start-import";

export const GET = route(
  { summary: "List imports and syncs", access: "admin", query: listQuery, response: pageOf(importSummary) },
  ({ query, locale }) => listImports(query, locale),
);

const spec = {
  summary: "Import an address or files",
  access: "admin",
  uploads: true,
  status: 202,
  response: startedImport,
} as const;
const byAddress = route({ ...spec, body: addressImport }, ({ body }) => importAddress(body));
const byUpload = route(spec, ({ request }) => receiveUpload(request));

export const POST: RouteHandler = Object.assign(
  (...[request, context]: Parameters<RouteHandler>) =>
    (/^multipart\//i.test(request.headers.get("content-type") ?? "") ? byUpload : byAddress)(request, context),
  { spec: byAddress.spec },
);
