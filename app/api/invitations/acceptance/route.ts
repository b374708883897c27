import { acceptance, member } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { acceptInvitation } from "@/lib/team/accept-invitation";
import { withSession } from "@/lib/team/with-session";

export const POST = route(
  {
    summary: "Join the team with the token of an invitation link, and sign in",
    access: "public",
    rateLimit: "signIn",
    body: acceptance,
    response: member,
    status: 201,
    errors: ["not_found"],
  },
  async ({ body }) => withSession(await acceptInvitation(body), 201),
);
