import { getVersion } from "@/lib/articles/versions/read-versions";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/articles/[slug]/versions/[id]", ({ params }) =>
  getVersion(params.slug, params.id),
);
