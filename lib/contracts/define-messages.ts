import type { Locale } from "./locale";

export type Messages<Shape> = Record<Locale, Shape>;

/** The compiler refuses a Chinese side that lacks any of the English side's keys. */
export function defineMessages<Shape>(messages: { en: Shape; zh: NoInfer<Shape> }): Messages<Shape> {
  return messages;
}
