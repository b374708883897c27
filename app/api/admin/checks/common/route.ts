import { addCommonChecks } from "@/lib/coaching/checks/common-questions";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/checks/common", ({ body, locale }) => addCommonChecks(body.locale, locale));
