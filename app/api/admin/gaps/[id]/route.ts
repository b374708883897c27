import { gap } from "@/lib/contracts/gaps";
import { missesOfGap, toGap } from "@/lib/coaching/gaps/list-gaps";
import { dismissGap } from "@/lib/coaching/gaps/settle-gap";
import { route } from "@/lib/http/route";

export const GET = route({ summary: "Read a gap", access: "admin", response: gap }, ({ params }) =>
  missesOfGap(params.id).then(toGap),
);

export const DELETE = route({ summary: "Dismiss a gap", access: "admin" }, ({ params }) => dismissGap(params.id));
