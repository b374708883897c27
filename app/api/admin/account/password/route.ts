import { member, passwordChange } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { changePassword } from "@/lib/team/account";
import { withSession } from "@/lib/team/with-session";

export const PUT = route(
  {
    summary: "Change your password, which ends your other sessions",
    access: "owner",
    body: passwordChange,
    response: member,
    errors: ["not_found", "rate_limited"],
  },
  async ({ staff, body, request }) => withSession(await changePassword(staff, body, request), 200),
);
