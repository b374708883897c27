import { HANDOFF_REASONS } from "@/lib/contracts/trace";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { Schema, Tool } from "./provider/request";

/** Budgets and errors are for code to report. */
export const MODEL_REASONS = HANDOFF_REASONS.filter((reason) => reason !== "budget" && reason !== "error");

const WORDS: Schema = { type: "string", maxLength: 200 };

const SEARCH: Tool = {
  name: "search",
  description: "Search the site in other words, in the articles' language. Not if the sentences already answer.",
  parameters: { query: WORDS },
  required: ["query"],
  shape: '"query":"…"',
};

const READ: Tool = {
  name: "read",
  description: "Read a listed article that may hold the answer.",
  parameters: { slug: WORDS },
  required: ["slug"],
  shape: '"slug":"…"',
};

const STOP: Tool = {
  name: "stop",
  description:
    "The sentences do not answer the question. Give other words, in the articles' language, for a last search.",
  parameters: { query: WORDS },
  required: ["query"],
  shape: '"query":"…"',
};

const HAND_OFF: Tool = {
  name: "hand_off",
  description:
    "The visitor wants a person, complains, or needs a promise for their own case. Not for a price or policy that the sentences state.",
  parameters: { reason: { type: "string", enum: MODEL_REASONS } },
  required: ["reason"],
  shape: `"reason":"${MODEL_REASONS.join("|")}"`,
};

const OFFER_ARTICLES: Tool = {
  name: "offer_articles",
  description:
    "clarify: 2 to 4 candidates for a vague question. list: asked what the site has written. overview: asked about one whole article. Not for a specific question.",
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

const ANSWER = answerTool(false);
const QUOTE = answerTool(true);

/**
 * Only what has been read can be cited, so with nothing read there is no way to answer. Nothing else here varies by
 * turn: tools open the prompt, and a server reuses its work on an opening that it has seen.
 */
export function toolsFor({ bookingEnabled, quotesOnly }: Settings, hasRead: boolean): Tool[] {
  return [
    ...(hasRead ? [quotesOnly ? QUOTE : ANSWER] : []),
    SEARCH,
    READ,
    STOP,
    HAND_OFF,
    OFFER_ARTICLES,
    ...(bookingEnabled ? [REQUEST_CALL_BACK] : []),
  ];
}

function answerTool(quotesOnly: boolean): Tool {
  const cites: Schema = {
    type: "array",
    items: { type: "integer", minimum: 1, maximum: 999 },
    minItems: 1,
    maxItems: 3,
  };
  const properties: Tool["parameters"] = quotesOnly ? { cites } : { cites, text: { type: "string", maxLength: 400 } };
  const sentence: Schema = { type: "object", properties, required: Object.keys(properties) };
  return {
    name: "answer",
    description:
      "Answer from the numbered sentences; cites holds their numbers. Set rest only if part of the message is left: unwritten, or a hand_off reason.",
    parameters: {
      sentences: { type: "array", items: sentence, minItems: 1, maxItems: 3 },
      rest: { type: "string", enum: ["none", "unwritten", ...MODEL_REASONS] },
    },
    required: ["sentences"],
    shape: `"sentences":[{"cites":[number]${quotesOnly ? "" : ',"text":"…"'}}]`,
  };
}
