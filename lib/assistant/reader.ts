import type { StoredDialogue } from "@/lib/bookings/stored-dialogue";
import type { ArticleLink, Choice, Citation, Progress, ReplyContent } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { HandoffReason, TraceStep } from "@/lib/contracts/trace";
import type { Findings, Library } from "@/lib/search/library";
import type { Unchecked } from "./model/check-proposal";

/** One thing that a party said. Replies that rest on an article since removed are left out. */
export type HistoryEntry = { role: "visitor" | "staff"; text: string } | ({ role: "assistant" } & ReplyContent);

export type Question = {
  message: string;
  /** Oldest first, without `message`. */
  history: HistoryEntry[];
  /** The language to reply in. */
  locale: Locale;
  settings: Settings;
  library: Library;
  conversation: { id: string; tokensUsed: number; pageUrl: string | null; dialogue?: StoredDialogue | null };
};

/** How a reader reports to its turn. */
export type TurnControl = {
  trace(step: TraceStep): void;
  progress(progress: Progress): void;
  /** Throws once the turn has been cancelled, replaced or taken over. Call it before each slow step. */
  checkCurrent(): Promise<void>;
  /** Aborts for the same reasons. */
  signal: AbortSignal;
};

/** The visitor's own words for each detail that they give or correct. Code verifies them, and works out the time itself. */
export type BookingWords = { name?: string; contact?: string; topic?: string; time?: string };

export type Answer = {
  kind: "answer";
  /** Checked, as Markdown. */
  text: string;
  citations: Citation[];
  /** What becomes of the part of the message that the answer does not cover. */
  rest?: { kind: "stop" } | { kind: "handoff"; reason: HandoffReason };
  /** For a broad question: the other parts, to tap. */
  more?: Choice[];
};

/** What a reader proposes. Only an answer's text reaches the visitor; the turn words all else from templates. */
export type Decision =
  | Answer
  | { kind: "stop"; nearest: ArticleLink[] }
  | { kind: "handoff"; reason: HandoffReason; read?: ArticleLink[]; nearest?: ArticleLink[] }
  /** A vague question: two to four candidates. */
  | { kind: "clarify"; candidates: ArticleLink[] }
  | { kind: "list"; articles: ArticleLink[] }
  /** The visitor asked to be contacted, perhaps beside a question that has been `answered`. */
  | { kind: "booking"; words: BookingWords; answered?: Answer };

/** `late`: the model's time ran out, and `otherwise` applies if the built-in reader can only stop. */
export type Proposal = Decision | Unchecked | { kind: "late"; otherwise: Decision };

type Reader<Result> = (question: Question, findings: Findings, turn: TurnControl) => Promise<Result>;

/** A null leaves the message to the built-in reader, which always decides. */
export type Readers = {
  model: Reader<Proposal | null>;
  check(unchecked: Unchecked, question: Question, turn: TurnControl): Promise<Decision | null>;
  builtIn: Reader<Decision>;
};
