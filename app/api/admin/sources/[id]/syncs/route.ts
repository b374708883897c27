import { route } from "@/lib/http/route";
import { syncSource } from "@/lib/imports/sources/sync-source";

export const POST = route("POST /api/admin/sources/[id]/syncs", ({ params }) => syncSource(params.id));
