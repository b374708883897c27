import { route } from "@/lib/http/route";
import { attachContact, detachContact } from "@/lib/people/attach-contact";

export const PUT = route("PUT /api/admin/conversations/[id]/contacts", ({ params, body }) =>
  attachContact(params.id, body.contact),
);

export const DELETE = route("DELETE /api/admin/conversations/[id]/contacts", ({ params, query }) =>
  detachContact(params.id, query.contact),
);
