import { listArticles } from "@/lib/articles/list-articles";
import { route } from "@/lib/http/route";
import { findForStaff } from "@/lib/search/find-for-staff";

export const GET = route("GET /api/admin/articles", ({ query }) =>
  listArticles(query, (words, limit) => findForStaff(words, limit, query.published)),
);
