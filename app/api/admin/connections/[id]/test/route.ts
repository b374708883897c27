import { testConnection } from "@/lib/connections/manage-connections";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/connections/[id]/test", ({ params, locale }) =>
  testConnection(params.id, locale),
);
