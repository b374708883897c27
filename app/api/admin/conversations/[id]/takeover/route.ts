import { handBack } from "@/lib/desk/hand-back";
import { route } from "@/lib/http/route";

export const DELETE = route({ summary: "Hand a conversation back to the assistant", access: "owner" }, ({ params }) =>
  handBack(params.id),
);
