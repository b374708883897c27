import { eraseVersions } from "@/lib/articles/versions/erase-versions";
import { listVersions } from "@/lib/articles/versions/read-versions";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/articles/[slug]/versions", ({ params, query }) =>
  listVersions(params.slug, query),
);

export const DELETE = route("DELETE /api/admin/articles/[slug]/versions", ({ params }) => eraseVersions(params.slug));
