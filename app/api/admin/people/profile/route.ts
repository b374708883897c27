import { personProfile, personQuery } from "@/lib/contracts/people";
import { route } from "@/lib/http/route";
import { getProfile } from "@/lib/people/get-profile";

export const GET = route(
  {
    summary: "Read one person's name, counts and other contacts",
    access: "owner",
    query: personQuery,
    response: personProfile,
    errors: ["not_found"],
  },
  ({ query }) => getProfile(query),
);
