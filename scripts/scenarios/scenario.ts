import type { Reply } from "@/lib/contracts/chat";
import type { SettingsPatch } from "@/lib/contracts/settings/settings";

export type Site = {
  name: string;
  settings: SettingsPatch & { timeZone: string };
  articles: { slug: string; title: string; body: string }[];
};

/** `kind`, `also`, `asking` and `draft` must be absent from the reply unless they are given here. */
export type Expected = Pick<Reply, "kind" | "also" | "asking"> & {
  /** An article that was read, by the trace, and is cited. */
  cites?: string;
  /** Articles that are linked, among others. */
  links?: string[];
  says?: string;
  lacks?: string;
  /** `when` is the window's start in the visitor's zone: "tomorrow 15:00", "Thursday 10:00" or "any time". */
  draft?: { contact: string; when: string; name?: string; topic?: string };
};

/**
 * In a message, {code} stands for the code of the last draft, and {n:slug} for the place of that link in the last reply.
 * `knownMiss` is the safe reply that the built-in reader gives instead. The tests accept it; the evaluation counts it as a failure.
 */
export type Step = [message: string, expected: Expected, knownMiss?: Expected];

/** Rows that exist at the end. Whatever is not named must be zero. `drafts` are those still open to confirm. */
export type Written = { drafts?: number; bookings?: number; leads?: number; handoffs?: number };

export type Scenario = { name: string; steps: Step[]; written?: Written; bookingOff?: boolean };

export const answer = (cites: string, says?: string): Expected => ({ kind: "answer", cites, says });
export const asks = (asking: Reply["asking"]): Expected => ({ kind: "clarify", asking });
export const draft = (contact: string, when: string, more?: { name?: string; topic?: string }): Expected => ({
  kind: "draft",
  draft: { contact, when, ...more },
});
export const stop: Expected = { kind: "stop" };
export const handoff: Expected = { kind: "handoff" };
export const receipt: Expected = { kind: "receipt" };
export const smallTalk: Expected = { kind: "smalltalk" };
