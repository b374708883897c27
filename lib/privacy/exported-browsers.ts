import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";
import type { Scope } from "./scope";

export const OLDEST_FIRST = { orderBy: { createdAt: "asc" } } as const;
export const WITHOUT_HASHES = { omit: { requestKey: true, requestHash: true } } as const;

const CONTACT = { select: { contact: true } } as const;
const withContact = z.object({ contact: z.string() });

type Exported = { conversations: { id: string }[]; conversationsLeftOut: number };

/**
 * The chosen browsers with their chats. People share browsers, so what was done there under another contact is left
 * out: its card and receipt, and the whole chat if that holds nothing of this person's.
 */
export async function exportedBrowsers({ browsers, contacts, own, chats }: Scope): Promise<Exported[]> {
  const isAnothers = (contact: string | null): contact is string =>
    contact !== null && contacts.length > 0 && own.length === 0 && !contacts.includes(contact);
  const visitors = await db().visitor.findMany({
    where: { id: { in: browsers } },
    omit: { tokenHash: true },
    include: {
      contacts: { omit: { visitorId: true } },
      correspondent: {
        select: { contact: true, wroteAt: true, incoming: { select: { content: true, answer: true } } },
      },
      conversations: {
        select: {
          id: true,
          createdAt: true,
          locale: true,
          timeZone: true,
          pageUrl: true,
          door: true,
          dialogue: true,
          handoffs: OLDEST_FIRST,
          messages: {
            omit: { position: true, conversationId: true, clientKey: true, ...WITHOUT_HASHES.omit },
            include: {
              trace: { omit: { messageId: true } },
              wordings: { select: { text: true } },
              examined: { omit: { messageId: true, vector: true, groupId: true } },
            },
            orderBy: { position: "asc" },
          },
          drafts: CONTACT,
          bookings: CONTACT,
          leads: CONTACT,
        },
        ...OLDEST_FIRST,
      },
    },
    ...OLDEST_FIRST,
  });
  return visitors.map((visitor) => {
    const conversations = visitor.conversations.flatMap(({ drafts, bookings, leads, messages, ...conversation }) => {
      const requested = [...drafts, ...bookings, ...leads].map(({ contact }) => contact);
      const others = requested.filter(isAnothers);
      if (others.length > 0 && others.length === requested.length && !chats.has(conversation.id)) return [];
      const namesAnother = (text: string): boolean => others.some((other) => text.replaceAll("\\", "").includes(other));
      return {
        ...conversation,
        ...(isAnothers(withContact.safeParse(conversation.dialogue).data?.contact ?? null) && { dialogue: null }),
        messages: messages.filter(({ role, text }) => role !== "assistant" || !namesAnother(text)),
      };
    });
    return {
      ...visitor,
      ...(isAnothers(visitor.contact) && { name: null, contact: null }),
      contacts: visitor.contacts.filter(({ contact }) => !isAnothers(contact)),
      conversations,
      conversationsLeftOut: visitor.conversations.length - conversations.length,
    };
  });
}
