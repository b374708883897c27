import { listQuery, pageOf } from "@/lib/contracts/list";
import { invitation, invitationRequest, newInvitation } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { invite, listInvitations } from "@/lib/team/invitations";

export const GET = route(
  { summary: "List invitations not yet accepted", access: "admin", query: listQuery, response: pageOf(invitation) },
  ({ query }) => listInvitations(query),
);

export const POST = route(
  {
    summary: "Make an invitation link",
    access: "admin",
    body: invitationRequest,
    response: newInvitation,
    status: 201,
  },
  ({ body, staff }) => invite(body, staff),
);
