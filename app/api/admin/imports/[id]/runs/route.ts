import { route } from "@/lib/http/route";
import { runAfterPreview } from "@/lib/imports/start-import";

export const POST = route("POST /api/admin/imports/[id]/runs", ({ params, body }) => runAfterPreview(params.id, body));
