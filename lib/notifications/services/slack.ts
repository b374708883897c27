import "server-only";
import { toPlainText, withoutMentions } from "../to-plain-text";
import { postJson } from "./post-json";
import type { Service } from "./service";

/** Slack splits a longer text into several messages. */
const MAX_CHARACTERS = 4_000;

export const slack: Service = {
  rateLimits: [{ messages: 1, perMs: 1_000 }],
  send(notification, { target }) {
    const text = toPlainText(notification, { escape, fits: ({ length }) => length <= MAX_CHARACTERS });
    return postJson(new URL(target), JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false }));
  },
};

function escape(text: string): string {
  return withoutMentions(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
