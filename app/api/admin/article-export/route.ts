import { exportArticles } from "@/lib/articles/export-articles";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Download every article as Markdown", access: "admin", produces: "application/zip" },
  async () => exportArticles(),
);
