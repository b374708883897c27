import { searchStatus } from "@/lib/contracts/search-status";
import { route } from "@/lib/http/route";
import { getSearchStatus } from "@/lib/search/meaning/search-status";

export const GET = route(
  { summary: "See whether articles are searched by meaning or by words", access: "owner", response: searchStatus },
  () => getSearchStatus(),
);
