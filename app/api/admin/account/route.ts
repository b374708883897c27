import { route } from "@/lib/http/route";
import { getAccount, renameAccount } from "@/lib/team/account";

export const GET = route("GET /api/admin/account", ({ staff }) => getAccount(staff));

export const PATCH = route("PATCH /api/admin/account", ({ staff, body }) => renameAccount(staff, body.name));
