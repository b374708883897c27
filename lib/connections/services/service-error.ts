import type { Text } from "@/lib/contracts/locale";

/** What a refusal means for the message that met it. */
export type Effect =
  /** It may pass by itself. */
  | "busy"
  /** It lasts until an admin changes something. */
  | "set-up"
  /** The window has closed or the allowance is spent, until the person writes again. */
  | "used-up"
  | "held-outside"
  /** This account may never send. */
  | "answer-only"
  | "final";

export class ServiceError extends Error {
  constructor(
    readonly effect: Effect,
    readonly advice: Text,
    readonly code?: number,
  ) {
    super(advice.en);
  }
}
