import type { Settings } from "@/lib/contracts/settings/settings";
import type { HandoffReason } from "@/lib/contracts/trace";
import type { Schema, Tool } from "./provider/request";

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

const WORDS: Schema = { type: "string", maxLength: 200 };

const SEARCH: Tool = {
  name: "search",
  description: "Search the site in other words, in its language. Not if the lines already answer.",
  parameters: { query: WORDS },
  required: ["query"],
  shape: '"query":"…"',
};

const READ: Tool = {
  name: "read",
  description: "Read a page that is unread or shown in part. Only if it is likely to hold the answer.",
  parameters: { slug: WORDS },
  required: ["slug"],
  shape: '"slug":"…"',
};

const STOP: Tool = {
  name: "stop",
  description: "The site does not say, or the message is off topic.",
  parameters: {},
  required: [],
  shape: "",
};

const SEARCH_AND_STOP: Tool = {
  ...SEARCH,
  name: "stop",
  description: `${STOP.description} Give the question in other words, in the site's language, for a last search.`,
};

const HAND_OFF: Tool = {
  name: "hand_off",
  description: `Pass to staff a visitor who ${MODEL_REASONS.map((reason) => `${REASONS[reason]} (${reason})`).join("; ")}. Not for a general question.`,
  parameters: { reason: { type: "string", enum: MODEL_REASONS } },
  required: ["reason"],
  shape: `"reason":"${MODEL_REASONS.join("|")}"`,
};

const OFFER_ARTICLES: Tool = {
  name: "offer_articles",
  description:
    "clarify: 2 to 4 candidates for a vague word. list: asked which pages there are on a subject. overview: asked what one whole page says. Not for a question that lines answer.",
  parameters: {
    purpose: { type: "string", enum: ["clarify", "list", "overview"] },
    slugs: { type: "array", items: WORDS, minItems: 1, maxItems: 8 },
  },
  required: ["purpose", "slugs"],
  shape: '"purpose":"clarify|list|overview","slugs":["…"]',
};

const REQUEST_CALL_BACK: Tool = {
  name: "request_call_back",
  description:
    "The visitor asks to be contacted. Copy any details in their own words. Not for a question about booking.",
  parameters: { name: WORDS, contact: WORDS, topic: WORDS, time: WORDS },
  required: [],
  shape: '"name":"…","contact":"…","topic":"…","time":"…"',
};

/** Nothing here varies by turn: tools open the prompt, and a server reuses its work on an opening that it has seen. */
export function toolsFor({ bookingEnabled, quotesOnly }: Settings, isSiteWhole: boolean): Tool[] {
  return [
    answerTool(quotesOnly),
    ...(isSiteWhole ? [STOP] : [SEARCH_AND_STOP, SEARCH, READ]),
    HAND_OFF,
    OFFER_ARTICLES,
    ...(bookingEnabled ? [REQUEST_CALL_BACK] : []),
  ];
}

function answerTool(quotesOnly: boolean): Tool {
  const cites: Schema = { type: "array", items: { type: "integer" }, minItems: 1, maxItems: 8 };
  const properties: Tool["parameters"] = quotesOnly ? { cites } : { cites, text: { type: "string", maxLength: 400 } };
  const sentence: Schema = { type: "object", properties, required: Object.keys(properties) };
  return {
    name: "answer",
    description:
      "Answer from the lines; cites holds their numbers. Add rest only if the message asks a second thing: unwritten if the site does not say it, or the hand_off reason if it needs staff.",
    parameters: {
      sentences: { type: "array", items: sentence, minItems: 1, maxItems: 4 },
      rest: { type: "string", enum: ["none", "unwritten", ...MODEL_REASONS] },
    },
    required: ["sentences"],
    shape: `"sentences":[{"cites":[number]${quotesOnly ? "" : ',"text":"…"'}}]`,
  };
}
