import { messagesQuery, transcript } from "@/lib/contracts/chat";
import { getTranscript } from "@/lib/conversations/get-transcript";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "List the messages of one of this visitor's conversations, oldest first",
    access: "visitor",
    query: messagesQuery,
    response: transcript,
    errors: ["not_found"],
  },
  ({ visitor, params, query }) => getTranscript(visitor.id, params.id, query),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
