import type { BookingTurn } from "./booking-turn";
import type { Episode } from "./episode";
import { contextOf } from "./gather-details";
import { speaksOfSelf } from "./phrases";
import { readSaid } from "./read-said";

/** The name and contact that this browser gave before: in passing in this conversation, or with an earlier request. */
export function givenEarlier(
  { others }: Episode,
  booking: BookingTurn,
): { name: string | null; contact: string | null } {
  const inPassing = others.flatMap(({ message }) =>
    speaksOfSelf(message) ? readSaid(message, contextOf(booking)) : [],
  );
  return {
    name: inPassing.findLast(({ name }) => name)?.name ?? booking.visitor.name,
    contact: booking.visitor.contact ?? inPassing.findLast(({ contacts }) => contacts[0])?.contacts[0] ?? null,
  };
}
