import { route } from "@/lib/http/route";
import { acceptInvitation } from "@/lib/team/accept-invitation";
import { withSession } from "@/lib/team/with-session";

export const POST = route("POST /api/invitations/acceptance", async ({ body }) =>
  withSession(await acceptInvitation(body), 201),
);
