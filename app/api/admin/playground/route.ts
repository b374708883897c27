import { route } from "@/lib/http/route";
import { askInPlayground } from "@/lib/coaching/ask-in-playground";

export const POST = route("POST /api/admin/playground", ({ body }) => askInPlayground(body));
