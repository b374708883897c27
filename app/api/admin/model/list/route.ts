import { listModels } from "@/lib/assistant/model/list-models";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/model/list", ({ body }) => listModels(body));
