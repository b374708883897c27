import { countWaiting } from "@/lib/desk/count-waiting";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/waiting/counts", () => countWaiting());
