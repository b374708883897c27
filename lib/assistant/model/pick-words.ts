import "server-only";
import { find } from "../find";
import type { BookingWords } from "../reader";
import type { Turn } from "../turn/run-turn";
import { configuredModel } from "./configured-model";
import { readWithModel } from "./read-with-model";

/** For a message of the booking under way that code has not wholly understood. Empty without a model. */
export async function pickWords(turn: Turn): Promise<BookingWords> {
  if (!configuredModel(turn.question.settings).name) return {};
  const proposal = await readWithModel(turn.question, await find(turn.question, turn), turn);
  if (proposal?.kind !== "booking") return {};
  turn.reader = "model";
  return proposal.words;
}
