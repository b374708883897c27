import { ApiError } from "@/lib/contracts/api-error";
import { checkDatabase } from "@/lib/db/check-database";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/health", async () => {
  if (!(await checkDatabase())) throw new ApiError("unavailable", { retryAfterSeconds: 2 });
  return { status: "ok" as const };
});

export { preflight as OPTIONS } from "@/lib/http/preflight";
