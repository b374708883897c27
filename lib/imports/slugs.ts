import { slug as slugSchema } from "@/lib/contracts/articles";
import { slugOf } from "@/lib/contracts/slug-of";
import { hashOf } from "./keys";

/** Always the same one for the same words. */
export function slugFrom(words: string): string {
  return slugOf(words) || `article-${hashOf(words).slice(0, 6)}`;
}

/** A slug that its author chose is kept whenever it is a valid one. */
export function chosenSlug(given: string): string {
  return slugSchema.safeParse(given).success ? given : slugFrom(given);
}
