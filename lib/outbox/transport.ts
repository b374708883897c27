import type { Text } from "@/lib/contracts/locale";
import type { Message, OutgoingMessage } from "@/lib/db/generated/client";

export type Outgoing = OutgoingMessage & { message: Message | null };

export type Result =
  /** With a cause, part of it was left behind. */
  | { status: "sent"; reference?: string; cause?: Text }
  /** Tried again after a back-off, and failed once that has run out. */
  | { status: "retrying"; cause: Text; retryAfterSeconds?: number }
  /** Not attempted: it is too soon. */
  | { status: "pending"; until: Date }
  | { status: "failed" | "held"; cause: Text }
  | { status: "cancelled"; cause?: Text };

/** One result, and the rows that it is true of. */
export type Settled = Result & { ids: string[] };

/** One way of reaching visitors. */
export type Transport = {
  name: string;
  /**
   * Gets all that waits for one recipient, oldest first. The first is due, and the others may not be. Rows that are
   * left out of the answer wait on. A crash before the answer is stored brings the same rows again.
   */
  send(waiting: [Outgoing, ...Outgoing[]]): Promise<Settled[]>;
};
