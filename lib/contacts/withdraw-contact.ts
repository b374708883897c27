import "server-only";
import type { Transaction } from "@/lib/db/database";

/** The visitor took a contact back. It stays theirs if staff attached it, or a request of theirs stands under it. */
export async function withdrawContact(transaction: Transaction, visitorId: string, contact: string): Promise<void> {
  await transaction.visitorContact.deleteMany({
    where: {
      visitorId,
      contact,
      basis: { not: "staff" },
      visitor: { bookings: { none: { contact } }, leads: { none: { contact } } },
    },
  });
}
