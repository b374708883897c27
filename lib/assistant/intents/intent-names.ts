/** What only a person can settle. `price` is a price for the visitor's own case. */
export const REQUESTS = [
  "person",
  "call-back",
  "price",
  "discount",
  "refund",
  "order",
  "commitment",
  "complaint",
] as const;

/** What a site may have written: `list-price` asks what something costs, and `trouble` describes the visitor's situation. */
export const QUESTIONS = ["question", "list-price", "trouble", "off-topic"] as const;

export const INTENT_NAMES = [...REQUESTS, ...QUESTIONS];

export type Request = (typeof REQUESTS)[number];
export type IntentName = (typeof INTENT_NAMES)[number];
