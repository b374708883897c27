import { conversationDetail } from "@/lib/contracts/inbox";
import { getConversation } from "@/lib/desk/get-conversation";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Read a conversation's state, visitor and requests", access: "owner", response: conversationDetail },
  ({ params }) => getConversation(params.id),
);
