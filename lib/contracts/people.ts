import { z } from "zod";
import { id, instant, text } from "./fields";
import { listQuery } from "./list";

/** A browser's code is the end of its id. An index on `Visitor` repeats this number. */
export const VISITOR_CODE_LENGTH = 4;

/** A person is named by a contact or, before they have given one, by their browser. */
export const personQuery = z.object({
  // Not trimmed: a leading space may be the "+" of a phone number that was left unescaped.
  contact: z.string().max(500).optional().describe("Any spelling of an email, a phone number or wechat:ID."),
  visitorId: id.optional().describe("One browser, in place of a contact."),
});
export type PersonQuery = z.output<typeof personQuery>;

export const peopleQuery = listQuery.extend({
  q: text(200).optional().describe("Any part of a name or of a contact in any spelling, or a visitor's code."),
});
export type PeopleQuery = z.output<typeof peopleQuery>;

export const person = z.object({
  contact: z.string().nullable(),
  visitorId: z.string().nullable().describe("Set when there is no contact."),
  name: z.string().nullable().describe("The name that they gave last."),
  lastWords: z.string().describe("The start of their latest request or conversation."),
  lastActiveAt: instant,
  conversations: z.number(),
  bookings: z.number(),
  leads: z.number(),
  waiting: z.boolean(),
});
export type Person = z.output<typeof person>;

export const personProfile = person.extend({
  browsers: z.number(),
  otherContacts: z.array(z.string()).describe("Given by the same browsers. They are never merged."),
  waitingConversations: z.array(z.object({ id: z.string(), waitingSince: instant })),
});
export type PersonProfile = z.output<typeof personProfile>;
