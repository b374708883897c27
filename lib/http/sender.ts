import "server-only";
import { AsyncLocalStorage } from "node:async_hooks";
import { environment } from "@/lib/config/environment";
import { sharedInstance } from "@/lib/config/shared-instance";

const senders = sharedInstance("senders", () => new AsyncLocalStorage<string | null>());

/** Counts the work against a visitor's address, or against their identity at a service whose addresses all share. */
export function onBehalfOf<Result>(sender: string | null, work: () => Result): Result {
  return senders.run(sender, work);
}

/** Null for staff and for jobs, and whenever rate limits are off: no share is then counted. */
export function currentSender(): string | null {
  return (environment().RATE_LIMITS && senders.getStore()) || null;
}
