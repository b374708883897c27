import { listArticles } from "@/lib/articles/list-articles";
import { route } from "@/lib/http/route";
import { openLibrary } from "@/lib/search/open-library";

export const GET = route("GET /api/admin/articles", ({ query }) =>
  listArticles(query, async (words, limit) => (await openLibrary()).findArticles(words, limit)),
);
