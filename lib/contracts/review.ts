import { z } from "zod";
import { reply } from "./chat";
import { instant } from "./fields";
import { listQuery } from "./list";

/** The share of answers that is drawn at random for a mark. */
export const SAMPLE_RATE = 0.05;

export const REVIEW_REASONS = ["thumb", "person", "repeated", "stop", "unwritten", "doubtful", "sample"] as const;
export type ReviewReason = (typeof REVIEW_REASONS)[number];

export const REVIEW_VIEWS = ["open", "wrong", "closed"] as const;
export type ReviewView = (typeof REVIEW_VIEWS)[number];

export const reviewQuery = listQuery.extend({ view: z.enum(REVIEW_VIEWS).default("open") });
export type ReviewQuery = z.output<typeof reviewQuery>;

const state = z.enum(["quiet", "open", "wrong", "right", "fixed", "answered", "dismissed"]);

export const reviewItem = z.object({
  id: z.string().describe("Of the latest reply in it."),
  question: z.string().describe("As the visitor typed it, cut if it is very long."),
  understood: z.string().nullable().describe("Set when the question depends on earlier messages."),
  otherWordings: z.array(z.string()),
  visitors: z.number(),
  reasons: z.array(z.enum(REVIEW_REASONS)),
  state,
  reply,
  replyIds: z.array(z.string()).describe("Every reply in it: they say the same, to questions that mean the same."),
  conversationId: z.string(),
  lastAskedAt: instant,
});
export type ReviewItem = z.output<typeof reviewItem>;

export const reviewCounts = z.object({ open: z.number(), wrong: z.number() });
export type ReviewCounts = z.output<typeof reviewCounts>;

const wording = z.object({
  text: z.string(),
  messageId: z.string().nullable().describe("Pass it on with the wording, so that erasure reaches it."),
});

export const replyToFix = z.object({
  wordings: z.array(wording).describe("The question that it answered, and then others of the same item."),
  reply,
  staffReplies: z.array(z.string()).describe("What staff wrote after it in the conversation."),
  state: state.nullable().describe("Null in the playground, whose replies are not reviewed."),
});
export type ReplyToFix = z.output<typeof replyToFix>;

export const markRequest = z.strictObject({
  mark: z.enum(["right", "wrong", "fixed", "dismissed"]).nullable().describe("Null takes a mark back."),
});
export type Mark = z.output<typeof markRequest>["mark"];
