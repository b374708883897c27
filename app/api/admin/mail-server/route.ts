import { mailServer, mailServerRequest } from "@/lib/contracts/notifications";
import { route } from "@/lib/http/route";
import { getMailServer, removeMailServer, saveMailServer } from "@/lib/notifications/mail-server";

export const GET = route(
  { summary: "Read the mail server, less its password", access: "admin", response: mailServer },
  () => getMailServer(),
);

export const PUT = route(
  {
    summary: "Set the mail server",
    access: "admin",
    body: mailServerRequest,
    response: mailServer,
    errors: ["conflict"],
  },
  ({ body }) => saveMailServer(body),
);

export const DELETE = route({ summary: "Remove the mail server", access: "admin", errors: ["conflict"] }, () =>
  removeMailServer(),
);
