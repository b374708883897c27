import { route } from "@/lib/http/route";
import { revokeInvitation } from "@/lib/team/invitations";

export const DELETE = route({ summary: "Withdraw an invitation", access: "admin" }, ({ params }) =>
  revokeInvitation(params.id),
);
