import { getModelStatus } from "@/lib/assistant/model/get-model-status";
import { saveModel } from "@/lib/assistant/model/save-model";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/model", () => getModelStatus());

export const PUT = route("PUT /api/admin/model", ({ body }) => saveModel(body));
