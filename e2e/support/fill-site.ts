import { expect } from "@playwright/test";
import type { BookingReceipt } from "@/lib/contracts/bookings";
import type { ChatResponse } from "@/lib/contracts/chat";
import type { ImportReport } from "@/lib/contracts/imports";
import type { NewInvitation } from "@/lib/contracts/team";
import { freePort, type Instance } from "@/scripts/instance/start-instance";

const CONTACT = "mia@example.com";

/** Puts a row in every list of the sample site. Returns, for each page that needs one, an address with data behind it. */
export async function fillSite(app: Instance): Promise<Record<string, string>> {
  async function post<Body>(route: string, body: unknown, token?: string | null): Promise<Body> {
    const response = await app.call<Body>("POST", route, { body, token });
    expect(response.status, `${route}: ${JSON.stringify(response.body)}`).toBeLessThan(300);
    return response.body;
  }

  // Nothing listens there, so the deliveries fail, and the console has that to show too.
  await post("/api/admin/channels", { type: "webhook", target: `http://127.0.0.1:${await freePort()}/` });

  const { token } = await post<{ token: string }>("/api/visitors", {}, null);
  let conversationId: string | undefined;
  for (const message of [
    "How much does a logo cost?",
    "Do you make mobile games?",
    "I'd like to talk to a person",
    `Please call me any time at ${CONTACT}`,
  ]) {
    ({ conversationId } = await post<ChatResponse>("/api/chat", { message, conversationId }, token));
  }
  await post("/api/leads", { name: "Mia", contact: CONTACT, message: "Please write back", conversationId }, token);
  const { booking } = await post<BookingReceipt>("/api/bookings", { contact: CONTACT, topic: "A new logo" }, null);
  await post(`/api/admin/bookings/${booking.id}/follow-ups`, { text: "Called, and sent a quote." });
  await post(`/api/admin/conversations/${conversationId}/messages`, { text: "Hello, how can I help?" });
  await post("/api/bookings", { contact: "noor@example.com", topic: "A menu card" }, null);

  const upload = new FormData();
  upload.append("file", new File(["# Delivery\n\nPrints are delivered within five days."], "delivery.md"));
  upload.append("file", new File([""], "empty.md"));
  const imported = `imports/${(await post<{ id: string }>("/api/admin/imports", upload)).id}`;
  await expect
    .poll(async () => (await app.call<ImportReport>("GET", `/api/admin/${imported}`)).body.status)
    .toBe("done");

  await post("/api/admin/tokens", { name: "Reports" });
  const { url } = await post<NewInvitation>("/api/admin/invitations", { email: "bo@example.com", role: "owner" });

  return {
    "/invitation": url.replace(app.url, ""),
    "/articles/[slug]": "/articles/delivery",
    "/admin/articles/edit": "/admin/articles/edit?slug=delivery",
    "/admin/bookings/[id]": `/admin/bookings/${booking.id}`,
    "/admin/imports/[id]": `/admin/${imported}`,
    "/admin/inbox/[id]": `/admin/inbox/${conversationId}`,
    "/admin/people/privacy": `/admin/people/privacy?contact=${CONTACT}`,
    "/admin/people/timeline": `/admin/people/timeline?contact=${CONTACT}`,
  };
}
