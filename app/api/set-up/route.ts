import { route } from "@/lib/http/route";
import { setUp } from "@/lib/team/set-up";
import { withSession } from "@/lib/team/with-session";

export const POST = route("POST /api/set-up", async ({ body }) => withSession(await setUp(body), 201));
