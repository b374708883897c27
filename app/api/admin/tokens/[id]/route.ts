import { route } from "@/lib/http/route";
import { revokeApiToken } from "@/lib/team/api-tokens";

export const DELETE = route("DELETE /api/admin/tokens/[id]", ({ params }) => revokeApiToken(params.id));
