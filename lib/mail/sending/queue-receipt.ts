import "server-only";
import { z } from "zod";
import { addressKey } from "@/lib/contacts/email-keys";
import { LOCALES, type Locale } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import type { Booking } from "@/lib/db/generated/client";
import { formatWindowWithZone } from "@/lib/i18n/format-window";
import { queueOutgoing } from "@/lib/outbox/queue-outgoing";
import { reachOf } from "../mail-reach";
import { EMAIL } from "../sent-mail";

/** Anyone can type any address, so these bound what a stranger can have sent, to one person and in all. */
const A_DAY = { toOneAddress: 3, inAll: 200 };

/** All that a receipt is made from. Nothing in it is as the visitor typed it. */
export const receiptData = z.object({ locale: z.enum(LOCALES), window: z.string() });

/** Call it in the transaction that stores the booking. */
export async function queueReceipt(transaction: Transaction, booking: Booking, locale: Locale): Promise<void> {
  const { address, blockedBy } = await reachOf(booking.contact, transaction);
  if (!address || blockedBy) return;
  const reference = `receipt:${addressKey(address)}`;
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${reference}, 0))`;
  const today = { transport: EMAIL, conversationId: null, createdAt: { gt: new Date(Date.now() - 86_400_000) } };
  if ((await transaction.outgoingMessage.count({ where: { ...today, reference } })) >= A_DAY.toOneAddress) return;
  if ((await transaction.outgoingMessage.count({ where: today, take: A_DAY.inAll })) >= A_DAY.inAll) return;
  const window = formatWindowWithZone(booking.startsAt, booking.endsAt, booking.timeZone, locale);
  const data = { locale, window } satisfies z.input<typeof receiptData>;
  await queueOutgoing(transaction, { transport: EMAIL, recipient: address, reference, data });
}
