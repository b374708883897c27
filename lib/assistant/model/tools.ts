import { z } from "zod";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { HandoffReason } from "@/lib/contracts/trace";
import { defineTool, type Tool } from "./provider/define-tool";

/** Budgets and errors are for code to report. */
const REASONS = {
  person: "asks for a human",
  price: "wants a quote for their own case, or a price that is not published",
  discount: "wants a reduction that is not published",
  refund: "wants their own money back",
  order: "asks about or changes their own order, account or visit",
  commitment: "wants the firm to agree to a date, deal or special request",
  complaint: "is unhappy with the firm",
} satisfies Partial<Record<HandoffReason, string>>;

export const MODEL_REASONS = Object.keys(REASONS) as (keyof typeof REASONS)[];

const WORDS = z.string().max(200);
const QUERY = [{ query: WORDS }, '"query":"…"'] as const;

const ANSWER = answerTool(false);
const ANSWER_BY_QUOTES = answerTool(true);

const SEARCH = defineTool(
  "search",
  "Search the site in other words, in its language. Not if the lines already answer.",
  ...QUERY,
);

const READ = defineTool(
  "read",
  "Read a page that is unread or shown in part. Only if it is likely to hold the answer.",
  { slug: WORDS },
  '"slug":"…"',
);

const STOP = defineTool("stop", "The site does not say, or the message is off topic.", {});

const SEARCH_AND_STOP = defineTool(
  "stop",
  `${STOP.description} Give the question in other words, in the site's language, for a last search.`,
  ...QUERY,
);

const HAND_OFF = defineTool(
  "hand_off",
  `Pass to staff a visitor who ${MODEL_REASONS.map((reason) => `${REASONS[reason]} (${reason})`).join("; ")}. Not for a general question.`,
  { reason: z.enum(MODEL_REASONS) },
  `"reason":"${MODEL_REASONS.join("|")}"`,
);

const OFFER_ARTICLES = defineTool(
  "offer_articles",
  "clarify: 2 to 4 candidates for a vague word. list: asked which pages there are on a subject. overview: asked what one whole page says. Not for a question that lines answer.",
  { purpose: z.enum(["clarify", "list", "overview"]), slugs: z.array(WORDS).min(1).max(8) },
  '"purpose":"clarify|list|overview","slugs":["…"]',
);

const REQUEST_CALL_BACK = defineTool(
  "request_call_back",
  "The visitor asks to be contacted, or corrects that request. Copy only the details that they give or correct, in their own words. Not for a question about booking.",
  z.object({ name: WORDS, contact: WORDS, topic: WORDS, time: WORDS }).partial().shape,
  '"name":"…","contact":"…","topic":"…","time":"…"',
);

/** Nothing here varies by turn: tools open the prompt, and a server reuses its work on an opening that it has seen. */
export function toolsFor({ bookingEnabled, quotesOnly }: Settings, isSiteWhole: boolean): Tool[] {
  return [
    quotesOnly ? ANSWER_BY_QUOTES : ANSWER,
    ...(isSiteWhole ? [STOP] : [SEARCH_AND_STOP, SEARCH, READ]),
    HAND_OFF,
    OFFER_ARTICLES,
    ...(bookingEnabled ? [REQUEST_CALL_BACK] : []),
  ];
}

function answerTool(quotesOnly: boolean): Tool {
  const sentence = z.object({
    cites: z.array(z.int()).min(1).max(8),
    ...(!quotesOnly && { text: z.string().max(400) }),
  });
  return defineTool(
    "answer",
    "Answer from the lines; cites holds their numbers. Add rest only if the message asks a second thing: unwritten if the site does not say it, or the hand_off reason if it needs staff.",
    { sentences: z.array(sentence).min(1).max(4), rest: z.enum(["none", "unwritten", ...MODEL_REASONS]).optional() },
    `"sentences":[{"cites":[number]${quotesOnly ? "" : ',"text":"…"'}}]`,
  );
}
