import { z } from "zod";
import { actOnArticles } from "@/lib/articles/act-on-articles";
import { bulkArticleAction } from "@/lib/contracts/articles";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Publish, unpublish or delete many articles",
    access: "admin",
    body: bulkArticleAction,
    response: z.object({ count: z.number() }),
  },
  ({ body }) => actOnArticles(body),
);
