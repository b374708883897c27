import { renewDraft } from "@/lib/bookings/renew-draft";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/drafts/[id]/renewal", ({ visitor, params }) => renewDraft(visitor, params.id));

export { preflight as OPTIONS } from "@/lib/http/preflight";
