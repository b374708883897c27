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

/** What a site may have written. `terms` asks its rule on refunds or discounts, and `trouble` tells of the visitor's situation. */
const QUESTIONS = ["question", "list-price", "terms", "trouble", "off-topic"] as const;

export const INTENT_NAMES = [...REQUESTS, ...QUESTIONS];

export type Request = (typeof REQUESTS)[number];
export type IntentName = (typeof INTENT_NAMES)[number];
