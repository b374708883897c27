import { deleteArticle } from "@/lib/articles/delete-article";
import { getArticle } from "@/lib/articles/get-article";
import { saveArticle } from "@/lib/articles/save-article";
import { article, articleInput } from "@/lib/contracts/articles";
import { LIMITS } from "@/lib/contracts/limits";
import { route } from "@/lib/http/route";

export const GET = route({ summary: "Read an article", access: "admin", response: article }, ({ params }) =>
  getArticle(params.slug),
);

export const PUT = route(
  {
    summary: "Create or replace an article (with `If-None-Match: *`, only create)",
    errors: ["conflict"],
    access: "admin",
    body: articleInput,
    // JSON may spell each character as an escape.
    maxBytes: 4 * LIMITS.articleBytes,
    response: article,
  },
  ({ params, body, request }) => saveArticle(params.slug, body, request.headers.get("if-none-match") === "*"),
);

export const DELETE = route({ summary: "Delete an article", access: "admin" }, ({ params }) =>
  deleteArticle(params.slug),
);
