import { member, setUpRequest } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { setUp } from "@/lib/team/set-up";
import { withSession } from "@/lib/team/with-session";

export const POST = route(
  {
    summary: "Create the first admin with the token of the set-up link, and sign in",
    access: "public",
    rateLimit: "signIn",
    body: setUpRequest,
    response: member,
    status: 201,
    errors: ["forbidden", "conflict"],
  },
  async ({ body }) => withSession(await setUp(body), 201),
);
