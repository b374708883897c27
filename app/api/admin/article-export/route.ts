import { exportArticles } from "@/lib/articles/export-articles";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/article-export", async () => exportArticles());
