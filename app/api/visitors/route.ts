import { z } from "zod";
import { createVisitor } from "@/lib/auth/create-visitor";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Get a token for one browser",
    access: "public",
    rateLimit: "token",
    body: z.strictObject({}),
    status: 201,
    response: z.object({ token: z.string() }),
  },
  () => createVisitor(),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
