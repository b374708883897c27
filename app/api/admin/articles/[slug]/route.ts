import { deleteArticle } from "@/lib/articles/delete-article";
import { withEtag } from "@/lib/articles/etag";
import { getArticle } from "@/lib/articles/get-article";
import { saveArticle } from "@/lib/articles/save-article";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/articles/[slug]", ({ params }) => getArticle(params.slug).then(withEtag));

export const PUT = route("PUT /api/admin/articles/[slug]", (call) =>
  saveArticle(call.params.slug, call.body, {
    changedBy: call.staff.userId ? "editor" : "api",
    onlyIfNew: call.request.headers.get("if-none-match") === "*",
    ifMatch: call.request.headers.get("if-match"),
    mark: idempotencyOf(call).mark,
  }).then(withEtag),
);

export const DELETE = route("DELETE /api/admin/articles/[slug]", ({ params, request }) =>
  deleteArticle(params.slug, request.headers.get("if-match")),
);
