import { chatMessage, messagesQuery } from "@/lib/contracts/chat";
import { staffReply } from "@/lib/contracts/inbox";
import { pageOf } from "@/lib/contracts/list";
import { readTranscript } from "@/lib/desk/read-transcript";
import { replyAsStaff } from "@/lib/desk/reply-as-staff";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Read a transcript, oldest first", access: "owner", query: messagesQuery, response: pageOf(chatMessage) },
  ({ params, query }) => readTranscript(params.id, query),
);

export const POST = route(
  {
    summary: "Reply, and take the conversation over",
    access: "owner",
    body: staffReply,
    response: chatMessage,
    status: 201,
  },
  ({ params, staff, body }) => replyAsStaff(params.id, staff, body.text),
);
