import { checklist } from "@/lib/contracts/checklist";
import { route } from "@/lib/http/route";
import { dismissChecklist, getChecklist } from "@/lib/coaching/checklist";

export const GET = route(
  { summary: "See which set-up steps are done", access: "admin", response: checklist },
  getChecklist,
);

export const DELETE = route({ summary: "Hide the set-up checklist", access: "admin" }, dismissChecklist);
