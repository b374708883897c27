import { trace } from "@/lib/contracts/trace";
import { getTrace } from "@/lib/conversations/get-trace";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Read the steps behind a reply", access: "owner", response: trace, errors: ["not_found"] },
  ({ params }) => getTrace(params.id),
);
