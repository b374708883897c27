import { z } from "zod";
import { attached } from "./attachments";
import { id, instant, requiredText, timeZone } from "./fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";

export const chatRequest = z.strictObject({
  message: requiredText(LIMITS.chatCharacters),
  conversationId: id.optional(),
  clientMessageId: id.optional(),
  locale: z.string().max(100).optional(),
  timeZone: timeZone.optional(),
  pageUrl: z.string().max(4_000).optional(),
});
export type ChatRequest = z.output<typeof chatRequest>;

const past = z.literal(true).optional().describe("The page is about an event that is over.");

export const articleLink = z.object({
  slug: z.string(),
  title: z.string(),
  url: z.string(),
  excerpt: z.string().optional().describe("A passage that may help: a substring of the article's stored body."),
  date: instant.optional().describe("The date of a post, a past event or a page over a year old."),
  past,
});
export type ArticleLink = z.output<typeof articleLink>;

export const citation = z.object({
  slug: z.string().nullable().describe("Null for a site fact."),
  title: z.string(),
  url: z.string().nullable(),
  quote: z.string().describe("A substring of the article's stored body."),
  date: instant.optional().describe("The date that the original page states."),
  past,
});
export type Citation = z.output<typeof citation>;

export const choice = z.object({ label: z.string(), message: z.string() });
export type Choice = z.output<typeof choice>;

export const draftCard = z.object({
  id: z.string(),
  code: z.string(),
  name: z.string().optional(),
  contact: z.string(),
  topic: z.string(),
  startsAt: instant.optional(),
  endsAt: instant.optional(),
  timeZone: z.string(),
  expiresAt: instant,
  changed: z
    .array(z.enum(["name", "contact", "time", "topic"]))
    .optional()
    .describe("Set on a card that replaces another: the details that differ."),
  state: z.enum(["pending", "expired", "voided", "submitted"]).optional().describe("As of now, in a list of messages."),
});
export type DraftCard = z.output<typeof draftCard>;

export const reply = z.object({
  id: z.string(),
  kind: z.enum(["answer", "stop", "handoff", "clarify", "draft", "receipt", "smalltalk"]),
  also: z.enum(["stop", "handoff"]).optional().describe("Set on an answer to part of the message."),
  asking: z.enum(["contact", "time", "topic"]).optional().describe("Set on a clarify that collects a booking."),
  text: z.string().describe("All that the visitor reads, as Markdown."),
  links: z.array(articleLink).optional().describe("Articles offered, best first."),
  citations: z.array(citation),
  choices: z.array(choice).optional(),
  offers: z
    .array(z.enum(["message"]))
    .optional()
    .describe("Forms to offer beside the reply."),
  messageForm: z.string().optional().describe("The visitor asked for the message form: open it, holding this text."),
  draft: draftCard.optional(),
  createdAt: instant,
});
export type Reply = z.output<typeof reply>;
export type ReplyKind = Reply["kind"];

/** A reply before it is stored. */
export type ReplyContent = Omit<Reply, "id" | "createdAt">;

export const chatResponse = z.object({ conversationId: z.string(), reply: reply.nullable() });
export type ChatResponse = z.output<typeof chatResponse>;

export type Progress = { step: "queued" | "searching" | "reading" | "writing" | "checking"; title?: string };

/** As streamed. The first one comes as soon as the visitor's message is stored. */
export type ProgressEvent = Progress & { conversationId: string };

const said = { id: z.string(), text: z.string(), createdAt: instant };

const thumb = z.enum(["up", "down"]);

export const chatMessage = z.discriminatedUnion("role", [
  z.object({ ...said, ...attached.shape, role: z.literal("visitor"), clientMessageId: z.string().optional() }),
  z.object({ ...said, ...attached.shape, role: z.literal("staff"), authorName: z.string() }),
  reply.extend({ role: z.literal("assistant"), feedback: thumb.optional() }),
]);
export type ChatMessage = z.output<typeof chatMessage>;

export const fileQuery = chatRequest.omit({ message: true });
export type FileQuery = z.output<typeof fileQuery>;

export const fileResponse = chatResponse.extend({ message: chatMessage });
export type FileResponse = z.output<typeof fileResponse>;

export const messagesQuery = listQuery.extend({
  after: id.optional().describe("Only the messages that follow this one."),
});
export type MessagesQuery = z.output<typeof messagesQuery>;

export const transcriptQuery = messagesQuery.extend({
  watching: z.stringbool().optional().describe("The chat is on the visitor's screen, which staff are told."),
});
export type TranscriptQuery = z.output<typeof transcriptQuery>;

export const transcript = z.object({
  items: z.array(chatMessage),
  nextCursor: z.string().nullable(),
  withStaff: z.boolean().describe("Staff hold the conversation, and the assistant is silent."),
  working: z.boolean().describe("The assistant is working on a reply."),
});
export type Transcript = z.output<typeof transcript>;

export const feedbackRequest = z.strictObject({ feedback: thumb.nullable() });
export type Feedback = z.output<typeof feedbackRequest>["feedback"];
