import { source } from "@/lib/contracts/imports";
import { listQuery, pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";
import { listSources } from "@/lib/imports/sources/list-sources";

export const GET = route(
  { summary: "List the sources of imported articles", access: "admin", query: listQuery, response: pageOf(source) },
  ({ query, locale }) => listSources(query, locale),
);
