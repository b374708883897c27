import { listQuery, pageOf } from "@/lib/contracts/list";
import { member } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { listMembers } from "@/lib/team/members";

export const GET = route(
  { summary: "List the team", access: "admin", query: listQuery, response: pageOf(member) },
  ({ query }) => listMembers(query),
);
