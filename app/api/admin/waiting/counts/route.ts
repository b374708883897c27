import { waitingCounts } from "@/lib/contracts/waiting";
import { countWaiting } from "@/lib/desk/count-waiting";
import { route } from "@/lib/http/route";

export const GET = route({ summary: "Count who is still waiting", access: "owner", response: waitingCounts }, () =>
  countWaiting(),
);
