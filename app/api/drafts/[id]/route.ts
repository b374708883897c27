import { editDraft } from "@/lib/bookings/edit-draft";
import { route } from "@/lib/http/route";

export const PATCH = route("PATCH /api/drafts/[id]", editDraft);

export { preflight as OPTIONS } from "@/lib/http/preflight";
