import { personQuery } from "@/lib/contracts/people";
import { holdings } from "@/lib/contracts/privacy";
import { route } from "@/lib/http/route";
import { getHoldings } from "@/lib/privacy/get-holdings";

export const GET = route(
  { summary: "Read what is kept on a person, by browser", access: "admin", query: personQuery, response: holdings },
  ({ query }) => getHoldings(query),
);
