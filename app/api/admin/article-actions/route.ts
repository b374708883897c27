import { actOnArticles } from "@/lib/articles/act-on-articles";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/article-actions", ({ body }) => actOnArticles(body));
