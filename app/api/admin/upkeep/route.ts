import { getUpkeep } from "@/lib/backup/get-upkeep";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/upkeep", getUpkeep);
