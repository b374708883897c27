import type { Text } from "@/lib/contracts/locale";

/** One page or file cannot be imported, for a reason that the owner can read. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly reason: Text,
    /** The site says that the page is no more ("gone") or not for us ("denied"), or it could not be asked ("failed"). */
    readonly kind: "skipped" | "gone" | "denied" | "failed" = "skipped",
  ) {
    super(reason.en);
  }
}

/** For `.catch`: a refusal becomes a value, and anything else is still thrown. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
