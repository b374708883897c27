import { pageOf } from "@/lib/contracts/list";
import { peopleQuery, person } from "@/lib/contracts/people";
import { route } from "@/lib/http/route";
import { listPeople } from "@/lib/people/list-people";

export const GET = route(
  { summary: "List or search people", access: "owner", query: peopleQuery, response: pageOf(person) },
  ({ query }) => listPeople(query),
);
