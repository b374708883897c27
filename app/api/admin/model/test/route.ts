import { testConnection } from "@/lib/assistant/model/test-connection";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/model/test", ({ body }) => testConnection(body));
