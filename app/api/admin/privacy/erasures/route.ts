import { route } from "@/lib/http/route";
import { erasePerson } from "@/lib/privacy/erase-person";

export const POST = route("POST /api/admin/privacy/erasures", ({ body }) => erasePerson(body));
