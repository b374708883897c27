import { markHandled } from "@/lib/desk/mark-handled";
import { route } from "@/lib/http/route";

export const DELETE = route({ summary: "Mark a conversation's handoffs handled", access: "owner" }, ({ params }) =>
  markHandled(params.id),
);
