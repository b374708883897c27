import { withEtag } from "@/lib/articles/etag";
import { restoreVersion } from "@/lib/articles/versions/restore-version";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/articles/[slug]/versions/[id]/restore", ({ params, request }) =>
  restoreVersion(params.slug, params.id, request.headers.get("if-match")).then(withEtag),
);
