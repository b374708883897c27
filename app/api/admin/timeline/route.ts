import { pageOf } from "@/lib/contracts/list";
import { timelineItem, timelineQuery } from "@/lib/contracts/timeline";
import { route } from "@/lib/http/route";
import { readTimeline } from "@/lib/people/read-timeline";

export const GET = route(
  {
    summary: "Read one person's timeline, oldest first",
    access: "owner",
    query: timelineQuery,
    response: pageOf(timelineItem),
  },
  ({ query }) => readTimeline(query),
);
