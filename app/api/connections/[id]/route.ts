import { takeCallback, verifyCallback } from "@/lib/connections/incoming/take-callback";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/connections/[id]", ({ params, request }) => verifyCallback(params.id, request));

export const POST = route("POST /api/connections/[id]", ({ params, request }) => takeCallback(params.id, request));
