import { listQuery, pageOf } from "@/lib/contracts/list";
import { apiToken, apiTokenRequest, newApiToken } from "@/lib/contracts/team";
import { route } from "@/lib/http/route";
import { createApiToken, listApiTokens } from "@/lib/team/api-tokens";

export const GET = route(
  { summary: "List API tokens", access: "admin", query: listQuery, response: pageOf(apiToken) },
  ({ query }) => listApiTokens(query),
);

export const POST = route(
  { summary: "Create an API token", access: "admin", body: apiTokenRequest, response: newApiToken, status: 201 },
  ({ body, staff }) => createApiToken(body, staff),
);
