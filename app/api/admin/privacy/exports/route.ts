import { privacyRequest } from "@/lib/contracts/privacy";
import { route } from "@/lib/http/route";
import { exportPerson } from "@/lib/privacy/export-person";

export const POST = route(
  { summary: "Export one person", access: "admin", body: privacyRequest, produces: "application/json" },
  ({ body }) => exportPerson(body),
);
