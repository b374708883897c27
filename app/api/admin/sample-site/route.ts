import { removeSampleSite, sampleSiteState } from "@/lib/articles/sample-site";
import { sampleSiteState as state } from "@/lib/contracts/articles";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "See what is left of the sample site", access: "admin", response: state },
  sampleSiteState,
);

export const DELETE = route({ summary: "Remove the sample site", access: "admin" }, removeSampleSite);
