import { route } from "@/lib/http/route";
import { revokeInvitation } from "@/lib/team/invitations";

export const DELETE = route("DELETE /api/admin/invitations/[id]", ({ params }) => revokeInvitation(params.id));
