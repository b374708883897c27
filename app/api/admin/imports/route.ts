import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { listImports } from "@/lib/imports/get-import";
import { receiveUpload } from "@/lib/imports/receive-upload";
import { importAddress } from "@/lib/imports/start-import";

export const GET = route("GET /api/admin/imports", ({ query, locale }) => listImports(query, locale));

export const POST = route("POST /api/admin/imports", (call) =>
  call.body ? importAddress(call.body, idempotencyOf(call).mark) : receiveUpload(call.request, call.staff),
);
