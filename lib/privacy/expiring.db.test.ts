import { expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { minutesAgo, pastBooking, pastChat, pastFollowUp, pastLead, pastVisitor } from "@/tests/support/history";
import { applyRetention } from "./apply-retention";

useDatabase();

const daysAgo = (days: number) => minutesAgo(days * 1_440);
const rows = () => Promise.all([db().conversation.count(), db().booking.count(), db().lead.count()]);

test("the count shown before a period is saved is what the period then erases", async () => {
  const visitor = await pastVisitor();
  for (const days of [10, 40, 50]) {
    await pastChat(visitor.id, daysAgo(days), []);
    await pastLead("ana@example.com", daysAgo(days));
    await pastBooking("ana@example.com", daysAgo(days));
  }
  await pastFollowUp((await pastBooking("bo@example.com", daysAgo(60))).id, daysAgo(2));
  expect((await admin("GET", "/api/admin/privacy/expiring?days=30")).body).toEqual({
    conversations: 2,
    bookings: 2,
    leads: 2,
  });
  expect((await admin("GET", "/api/admin/privacy/expiring?days=0")).status).toBe(422);
  await admin("PATCH", "/api/admin/settings", { retentionDays: 30 });
  await applyRetention();
  expect(await rows()).toEqual([1, 2, 1]);
});
