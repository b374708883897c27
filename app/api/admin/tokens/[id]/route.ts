import { route } from "@/lib/http/route";
import { revokeApiToken } from "@/lib/team/api-tokens";

export const DELETE = route({ summary: "Revoke an API token", access: "admin" }, ({ params }) =>
  revokeApiToken(params.id),
);
