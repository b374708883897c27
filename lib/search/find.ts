import type { Findings, Sought } from "./library";
import { gather } from "./ranking/gather";
import { judge } from "./ranking/judge";
import type { SearchIndex } from "./search-index";

export async function find(index: SearchIndex, sought: Sought): Promise<Findings> {
  return judge(await gather(index, sought)).findings;
}
