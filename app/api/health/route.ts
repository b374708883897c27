import { connection } from "@/lib/db/database";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/health", async () => {
  await connection().query("SELECT 1");
  return { status: "ok" as const };
});

export { preflight as OPTIONS } from "@/lib/http/preflight";
