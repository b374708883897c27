import { z } from "zod";
import type { DraftRow } from "./booking-replies";
import { wishOf } from "./resolve-window";
import { date, timeWish, type TimeWish } from "./time-wish";

/** The details of a call-back request as they have settled, kept with the conversation until it is sent or dropped. */
export const storedDialogue = z.object({
  name: z.string().nullish(),
  contact: z.string().optional(),
  topic: z.string().optional(),
  wish: timeWish.optional(),
  /** What the wish came to on the card. It holds until a message or an edit speaks of the time. */
  window: z.object({ startsAt: date.nullable(), endsAt: date.nullable() }).optional(),
  /** The message that began it, which is the topic if no other is given. */
  opening: z.string().optional(),
  draftId: z.string().optional(),
  /** The open question, and how many there have been since the last card. */
  asked: z.enum(["contact", "time", "topic"]).optional(),
  questions: z.number().default(0),
});
export type StoredDialogue = z.output<typeof storedDialogue>;

export function dialogueAtCard(draft: DraftRow, wished?: TimeWish): StoredDialogue {
  const { id, name, contact, topic, startsAt, endsAt } = draft;
  const wish = wishOf(draft, draft.timeZone, wished);
  return { draftId: id, name, contact, topic, wish, window: { startsAt, endsAt }, questions: 0 };
}
