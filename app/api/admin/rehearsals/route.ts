import { rehearse } from "@/lib/coaching/rehearse";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/rehearsals", async ({ body }) => ({
  reply: (await rehearse(body.question)).reply,
}));
