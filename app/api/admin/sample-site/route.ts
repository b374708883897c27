import { removeSampleSite, sampleSiteState } from "@/lib/articles/sample-site";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/sample-site", sampleSiteState);

export const DELETE = route("DELETE /api/admin/sample-site", removeSampleSite);
