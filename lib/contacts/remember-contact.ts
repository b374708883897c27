import "server-only";
import type { Transaction } from "@/lib/db/database";
import type { ContactBasis } from "@/lib/db/generated/client";

/** Notes that this browser gave this normalised contact as its own. Nothing of another browser's is changed. */
export async function rememberContact(
  transaction: Transaction,
  visitorId: string,
  contact: string,
  name?: string | null,
): Promise<void> {
  await takeAsLatest(transaction, visitorId, contact, name);
  await tieContact(transaction, { visitorId, contact, name, basis: "given" });
}

/**
 * For a request that is still being put together. Its contact may be a slip, so the next one replaces it, and it
 * adds nothing to a history that is already someone's until the request reaches the team.
 */
export async function rememberUnsentContact(
  transaction: Transaction,
  visitorId: string,
  contact: string,
  name?: string | null,
): Promise<void> {
  await takeAsLatest(transaction, visitorId, contact, name);
  const held = { where: { contact }, select: { contact: true } };
  const hasHistory =
    (await transaction.booking.findFirst(held)) ??
    (await transaction.lead.findFirst(held)) ??
    (await transaction.visitorContact.findFirst({ where: { contact, visitorId: { not: visitorId } } }));
  if (!hasHistory) await tieContact(transaction, { visitorId, contact, name, basis: "unsent" });
}

type Tie = { visitorId: string; contact: string; name?: string | null; basis: ContactBasis };

/** A tie only ever gets firmer. In SQL, to be stamped by the database's clock, like the request that it came with. */
export async function tieContact(transaction: Transaction, { visitorId, contact, name, basis }: Tie): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO "VisitorContact" ("visitorId", contact, name, basis)
    VALUES (${visitorId}, ${contact}, ${name || null}, ${basis}::"ContactBasis")
    ON CONFLICT ("visitorId", contact) DO UPDATE
    SET name = coalesce(EXCLUDED.name, "VisitorContact".name), basis = greatest(EXCLUDED.basis, "VisitorContact".basis)`;
}

async function takeAsLatest(
  transaction: Transaction,
  id: string,
  contact: string,
  name?: string | null,
): Promise<void> {
  await transaction.visitor.updateMany({ where: { id }, data: { contact, name: name || undefined } });
  await transaction.visitorContact.deleteMany({ where: { visitorId: id, basis: "unsent", contact: { not: contact } } });
}
