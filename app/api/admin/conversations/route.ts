import { inboxItem, inboxQuery } from "@/lib/contracts/inbox";
import { pageOf } from "@/lib/contracts/list";
import { listInbox } from "@/lib/desk/list-inbox";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "List conversations, waiting ones first",
    access: "owner",
    query: inboxQuery,
    response: pageOf(inboxItem),
  },
  ({ query }) => listInbox(query),
);
