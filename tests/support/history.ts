import { db } from "@/lib/db/database";
import { admin } from "./api";

type When = string | Date;
type Said = [role: "visitor" | "assistant" | "staff", text: string, more?: Record<string, any>];

/** Rows at chosen times, which the routes would stamp with the present. */
export async function pastVisitor(contact?: string, name?: string, at: When = "2024-01-01T00:00:00Z") {
  const createdAt = new Date(at);
  const contacts = contact ? { create: { contact, name, createdAt } } : undefined;
  return db().visitor.create({ data: { tokenHash: crypto.randomUUID(), contact, name, contacts, createdAt } });
}

export async function pastChat(visitorId: string, at: When, said: Said[], more: Record<string, any> = {}) {
  const createdAt = new Date(at);
  const chat = await db().conversation.create({
    data: { visitorId, opening: said[0]?.[1], createdAt, lastMessageAt: createdAt, ...more },
  });
  await db().message.createMany({
    data: said.map(([role, text, extra]) => ({ conversationId: chat.id, role, text, createdAt, ...extra })),
  });
  return chat;
}

export function pastBooking(contact: string, at: When, more: Record<string, any> = {}) {
  return db().booking.create({
    data: { contact, topic: "A topic", source: "form", timeZone: "UTC", createdAt: new Date(at), ...more },
  });
}

export function pastLead(contact: string, at: When, more: Record<string, any> = {}) {
  return db().lead.create({ data: { contact, message: "A message", createdAt: new Date(at), ...more } });
}

export function pastFollowUp(bookingId: string, at: When, text = "Called them") {
  return db().followUp.create({ data: { bookingId, text, authorName: "Staff", createdAt: new Date(at) } });
}

export function minutesAgo(minutes: number) {
  return new Date(Date.now() - minutes * 60_000);
}

/** Every page of an admin list. */
export async function allOf(path: string, query: Record<string, string | number> = {}) {
  const items: any[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const { status, body } = await admin("GET", `${path}?${new URLSearchParams({ ...query, cursor } as any)}`);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
    items.push(...body.items);
    cursor = body.nextCursor;
  }
  return items;
}
