import { z } from "zod";
import { connection } from "@/lib/db/database";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Check that the server can answer", access: "public", response: z.object({ status: z.literal("ok") }) },
  async () => {
    await connection().query("SELECT 1");
    return { status: "ok" as const };
  },
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
