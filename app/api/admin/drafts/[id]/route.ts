import { voidDraft } from "@/lib/bookings/void-draft";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/admin/drafts/[id]", ({ params }) => voidDraft(params.id));
