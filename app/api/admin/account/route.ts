import { accountChange, member } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { getAccount, renameAccount } from "@/lib/team/account";

export const GET = route(
  { summary: "Read your own account", access: "owner", response: member, errors: ["not_found"] },
  ({ staff }) => getAccount(staff),
);

export const PATCH = route(
  { summary: "Change your name", access: "owner", body: accountChange, response: member, errors: ["not_found"] },
  ({ staff, body }) => renameAccount(staff, body.name),
);
