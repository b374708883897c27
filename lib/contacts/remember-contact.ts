import "server-only";
import type { Transaction } from "@/lib/db/database";

/** Notes that this browser claimed this normalised contact. Nothing of another browser's is read or changed. */
export async function rememberContact(
  transaction: Transaction,
  visitorId: string,
  contact: string,
  name?: string | null,
): Promise<void> {
  await transaction.visitor.updateMany({ where: { id: visitorId }, data: { contact, name: name || undefined } });
  // In SQL, to be stamped by the database's clock, like the request that it came with.
  await transaction.$executeRaw`
    INSERT INTO "VisitorContact" ("visitorId", contact, name) VALUES (${visitorId}, ${contact}, ${name || null})
    ON CONFLICT ("visitorId", contact) DO UPDATE SET name = coalesce(EXCLUDED.name, "VisitorContact".name)`;
}
