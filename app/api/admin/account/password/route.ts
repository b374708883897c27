import { route } from "@/lib/http/route";
import { changePassword } from "@/lib/team/account";
import { withSession } from "@/lib/team/with-session";

export const PUT = route("PUT /api/admin/account/password", async ({ staff, body, request }) =>
  withSession(await changePassword(staff, body, request), 200),
);
