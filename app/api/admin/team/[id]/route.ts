import { member, roleChange } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { changeRole, removeMember } from "@/lib/team/members";

export const PATCH = route(
  { summary: "Change a member's role", access: "admin", body: roleChange, response: member, errors: ["conflict"] },
  ({ params, body }) => changeRole(params.id, body.role),
);

export const DELETE = route(
  { summary: "Remove a member, with their sessions, invitations and tokens", access: "admin", errors: ["conflict"] },
  ({ params }) => removeMember(params.id),
);
