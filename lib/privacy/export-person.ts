import "server-only";
import { exportFiles } from "@/lib/attachments/export-files";
import { addressKey } from "@/lib/contacts/email-keys";
import type { PrivacyRequest } from "@/lib/contracts/privacy";
import { db } from "@/lib/db/database";
import { exportedBrowsers, OLDEST_FIRST, WITHOUT_HASHES } from "./exported-browsers";
import { eventsOf, requestsOf, scopeOf } from "./scope";

/** One JSON file. It holds nothing of a chat that was not chosen, and no token, hash or channel address. */
export async function exportPerson(request: PrivacyRequest): Promise<Response> {
  const scope = await scopeOf(request);
  const theirs = { contact: { in: scope.contacts } };
  const mayBeShared = scope.contacts.length > 0 && scope.own.length === 0;
  const notAnothers = mayBeShared ? theirs : {};
  const browsers = await exportedBrowsers(scope);
  const conversationIds = browsers.flatMap(({ conversations }) => conversations.map(({ id }) => id));
  const exported = {
    exportedAt: new Date(),
    contact: scope.contacts[0] ?? null,
    bookings: await db().booking.findMany({
      where: requestsOf(scope),
      include: { followUps: { ...WITHOUT_HASHES, ...OLDEST_FIRST } },
      ...WITHOUT_HASHES,
      ...OLDEST_FIRST,
    }),
    leads: await db().lead.findMany({ where: requestsOf(scope), ...WITHOUT_HASHES, ...OLDEST_FIRST }),
    // A draft is part of a chat, and may hold the words of someone else who typed this contact.
    drafts: await db().draft.findMany({
      where: { visitorId: { in: scope.browsers }, ...notAnothers },
      ...OLDEST_FIRST,
    }),
    browsers,
    files: await exportFiles(conversationIds),
    sentToThem: await db().outgoingMessage.findMany({
      where: { recipient: { in: scope.contacts } },
      select: { transport: true, messageId: true, status: true, sentAt: true, createdAt: true },
      ...OLDEST_FIRST,
    }),
    mailStopped: await db().mailStop.findFirst({
      where: { addressKey: { in: scope.contacts.map(addressKey) } },
      select: { createdAt: true },
    }),
    notifications: await db().event.findMany({
      where: {
        AND: [eventsOf(scope, conversationIds), mayBeShared ? { OR: [theirs, { contact: null }] } : {}],
        OR: [{ conversationId: { in: conversationIds } }, { type: { in: ["booking.created", "lead.created"] } }],
      },
      select: {
        type: true,
        data: true,
        createdAt: true,
        deliveries: { select: { status: true, lastAttemptAt: true } },
      },
      ...OLDEST_FIRST,
    }),
  };
  return new Response(JSON.stringify(exported, null, 2), {
    headers: { "content-type": "application/json", "content-disposition": 'attachment; filename="person.json"' },
  });
}
