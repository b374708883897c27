import { askInPlayground } from "@/lib/coaching/ask-in-playground";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/playground", ({ body }) => askInPlayground(body));
