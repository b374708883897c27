import { erasure, privacyRequest } from "@/lib/contracts/privacy";
import { route } from "@/lib/http/route";
import { erasePerson } from "@/lib/privacy/erase-person";

export const POST = route(
  { summary: "Erase one person for good", access: "admin", body: privacyRequest, response: erasure },
  ({ body }) => erasePerson(body),
);
