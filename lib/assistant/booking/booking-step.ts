import type { Visitor } from "@/lib/auth/find-visitor";
import type { ReplyContent } from "@/lib/contracts/chat";
import type { Transaction } from "@/lib/db/database";
import type { Question, TurnControl } from "../reader";

/** A reply, and what must be stored in the same transaction for its words to be true. */
export type BookingStep = { reply: ReplyContent; write?: (transaction: Transaction) => Promise<void> };

export type BookingTurn = { question: Question; visitor: Visitor; timeZone: string; turn: TurnControl; now: Date };
