import type { Visitor } from "@/lib/auth/find-visitor";
import type { Question, TurnControl } from "../reader";

export type BookingTurn = { question: Question; visitor: Visitor; timeZone: string; turn: TurnControl; now: Date };
