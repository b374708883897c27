import { gapCheck, gapCheckRequest } from "@/lib/contracts/gaps";
import { checkGap } from "@/lib/coaching/gaps/settle-gap";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Ask a gap's question again, and close it if it is answered",
    access: "admin",
    body: gapCheckRequest,
    response: gapCheck,
  },
  ({ params, body }) => checkGap(params.id, body.slug),
);
