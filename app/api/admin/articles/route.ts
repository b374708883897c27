import { listArticles } from "@/lib/articles/list-articles";
import { articleListQuery, listedArticle } from "@/lib/contracts/articles";
import { pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";
import { openLibrary } from "@/lib/search/open-library";

export const GET = route(
  { summary: "List articles, newest first", access: "admin", query: articleListQuery, response: pageOf(listedArticle) },
  ({ query }) => listArticles(query, async (words, limit) => (await openLibrary()).findArticles(words, limit)),
);
