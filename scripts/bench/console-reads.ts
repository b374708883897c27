import type { Connection } from "@/lib/db/connection";
import { API_TOKEN, type Instance } from "@/scripts/instance/start-instance";
import { type Bench, type Figure, ratioFigure } from "./figure";
import { percentile, send, sideBySide } from "./load";

const MESSAGES_A_CONVERSATION = 10;
const CONVERSATIONS_A_BATCH = 10_000;

/** Each screen's requests, for the person with this number. */
const SCREENS: Record<string, (person: number) => string[]> = {
  Timeline: (person) => [`/api/admin/timeline?contact=person${person}%40example.com`],
  "Bookings queue": () => ["/api/admin/bookings"],
  Inbox: () => ["/api/admin/conversations"],
  People: () => ["/api/admin/people"],
  "People search": (person) => [`/api/admin/people?q=person${person}%40`],
  Home: () => ["/api/admin/waiting", "/api/admin/waiting/counts", "/api/admin/checklist"],
};

export async function consoleReads({ start }: Bench): Promise<Figure[]> {
  const [small, large] = [await start(withHistory(100_000)), await start(withHistory(1_000_000))];
  const figures: Figure[] = [];
  for (const [screen, requests] of Object.entries(SCREENS)) {
    let person = 0;
    const open = (app: Instance) => async (): Promise<void> => {
      person = (person + 230) % 10_000;
      for (const path of requests(person)) {
        if ((await send(app, "GET", path, API_TOKEN)).includes('"items":[]')) throw new Error(`${path} found nothing.`);
      }
    };
    await sideBySide(20, open(small), open(large));
    const [smallMs, largeMs] = await sideBySide(60, open(small), open(large));
    figures.push(
      ratioFigure(
        `${screen}, 1,000,000 messages against 100,000`,
        [percentile(smallMs, 0.5), percentile(largeMs, 0.5)],
        1.5,
      ),
    );
  }
  return figures;
}

/** A conversation every five minutes. One in ten books, one in ten leaves a message, and one in fifty still waits. */
function withHistory(messages: number): (database: Connection) => Promise<void> {
  return async (database) => {
    for (let first = 0; first < messages / MESSAGES_A_CONVERSATION; first += CONVERSATIONS_A_BATCH) {
      await database.query(`
        CREATE TEMP TABLE chat AS
          SELECT n, lpad(n::text, 8, '0') AS id, now() - (n + 1) * interval '5 minutes' AS at,
            'person' || n || '@example.com' AS contact, 'Name ' || n AS name, n % 50 < 3 AS waits
          FROM generate_series(${first}, ${first + CONVERSATIONS_A_BATCH - 1}) AS n;
        INSERT INTO "Visitor" (id, "tokenHash", "createdAt") SELECT id, id, at FROM chat;
        INSERT INTO "VisitorContact" ("visitorId", contact, name, "createdAt") SELECT id, contact, name, at FROM chat WHERE n % 10 < 2;
        INSERT INTO "Conversation" (id, "visitorId", opening, "waitingSince", "lastMessageAt", "createdAt")
          SELECT id, id, 'What does a visit cost?', CASE WHEN n % 50 = 2 THEN at END, at, at FROM chat;
        INSERT INTO "Message" (id, "conversationId", role, kind, detail, text, "createdAt")
          SELECT id || '-' || turn, id, (ARRAY['visitor', 'assistant'])[turn % 2 + 1]::"MessageRole",
            (ARRAY[NULL, 'answer'])[turn % 2 + 1], (ARRAY[NULL, '{"citations": []}'])[turn % 2 + 1]::jsonb,
            repeat(md5(id || turn) || ' ', 4), at + turn * interval '1 second'
          FROM chat, generate_series(0, ${MESSAGES_A_CONVERSATION - 1}) AS turn ORDER BY n, turn;
        INSERT INTO "Handoff" (id, "conversationId", reason, text, "handledAt", "remindedAt", "createdAt")
          SELECT id, id, 'person', 'A person, please', CASE WHEN NOT waits THEN at END, at, at FROM chat WHERE n % 10 = 2;
        INSERT INTO "Booking" (id, source, status, name, contact, topic, "timeZone", "visitorId", "conversationId", "remindedAt", "createdAt")
          SELECT id, 'assistant', (CASE WHEN waits THEN 'new' ELSE 'contacted' END)::"BookingStatus", name, contact, 'A quote', 'UTC', id, id, at, at
          FROM chat WHERE n % 10 = 0;
        INSERT INTO "FollowUp" (id, "bookingId", text, "authorName", "createdAt")
          SELECT id, id, 'Called back.', 'Owner', at + interval '2 minutes' FROM chat WHERE n % 10 = 0 AND NOT waits;
        INSERT INTO "Lead" (id, name, contact, message, "visitorId", "conversationId", "handledAt", "remindedAt", "createdAt")
          SELECT id, name, contact, 'Please write back.', id, id, CASE WHEN NOT waits THEN at END, at, at FROM chat WHERE n % 10 = 1;
        DROP TABLE chat`);
    }
  };
}
