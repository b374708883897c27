import { deleteArticle } from "@/lib/articles/delete-article";
import { getArticle } from "@/lib/articles/get-article";
import { saveArticle } from "@/lib/articles/save-article";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/articles/[slug]", ({ params }) => getArticle(params.slug));

export const PUT = route("PUT /api/admin/articles/[slug]", (call) =>
  saveArticle(call.params.slug, call.body, call.request.headers.get("if-none-match") === "*", idempotencyOf(call).mark),
);

export const DELETE = route("DELETE /api/admin/articles/[slug]", ({ params }) => deleteArticle(params.slug));
