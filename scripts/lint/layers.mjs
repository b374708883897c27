/**
 * The folders of `lib`, from the ground up. A folder imports only from those that stand before it here, types
 * included, so there can be no circle, even within a layer.
 */
export const LAYERS = {
  "shared with the browser": ["contracts", "i18n", "client"],
  plumbing: ["config", "db", "jobs", "settings", "auth", "http", "backup"],
  subjects: [
    "team",
    "notifications",
    "outbox",
    "attachments",
    "articles",
    "search",
    "teaching",
    "imports",
    "contacts",
    "people",
    "privacy",
    "conversations",
    "mail",
    "desk",
    "leads",
    "bookings",
    "insights",
  ],
  "the assistant": ["turns", "assistant"],
  "what calls the assistant": ["coaching", "widget", "connections"],
};
