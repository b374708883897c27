import { voidDraft } from "@/lib/bookings/void-draft";
import { route } from "@/lib/http/route";

export const DELETE = route({ summary: "Void a draft", access: "owner", errors: ["conflict"] }, ({ params }) =>
  voidDraft(params.id),
);
