import { z } from "zod";
import { slug } from "./articles";
import { id, instant, problem, requiredText, text } from "./fields";
import { LIMITS } from "./limits";

export const TEACHING_LIMITS = { answerCharacters: 10_000, wordingsEach: 100, wordingsInAll: 5_000 } as const;

export const LESSON_KINDS = ["answer", "block", "topic"] as const;
export type LessonKind = (typeof LESSON_KINDS)[number];

const wordingText = requiredText(LIMITS.chatCharacters).refine(
  (value) => value === "" || /[\p{L}\p{N}]/u.test(value),
  problem("Write it in words.", "请用文字表述。"),
);

export const wordingInput = z.strictObject({
  text: wordingText,
  messageId: id
    .nullish()
    .describe("The visitor's message that it is taken from, or the reply to that. The wording is erased with it."),
});
export type WordingInput = z.output<typeof wordingInput>;

const questions = z
  .array(z.union([wordingText, wordingInput]))
  .max(TEACHING_LIMITS.wordingsEach)
  .refine((given) => given.length > 0, problem("Give at least one wording.", "请至少填写一种问法。"))
  .describe("Ways to ask it. In an edit, they take the place of all that it had.");

const passage = z.strictObject({
  slug,
  quote: requiredText(TEACHING_LIMITS.answerCharacters).describe("A substring of the article's stored body."),
});

const answerFields = z.strictObject({
  questions,
  text: requiredText(TEACHING_LIMITS.answerCharacters).optional().describe("The answer, as Markdown."),
  passage: passage.optional().describe("In place of a text: the answer is this passage, and follows its article."),
  title: text(200).optional().describe("What a written answer is cited as."),
});
const textOrPassage = {
  ...problem("Give either a text or a passage.", "请填写回答，或选择一段原文，二者选一。"),
  path: ["text"],
};

export const answerInput = answerFields.refine((given) => !given.text !== !given.passage, textOrPassage);
export const answerChanges = answerFields.partial().refine((given) => !(given.text && given.passage), textOrPassage);
export const blockInput = z.strictObject({ questions, slug: slug.describe("The page that must not answer them.") });
export const topicInput = z.strictObject({ questions, title: text(200).optional().describe("A name, for staff.") });

/** Whatever a route may set on a lesson of any kind. */
export type LessonChanges = Partial<z.output<typeof answerFields> & z.output<typeof blockInput>>;

export const LESSON_FLAGS = ["page-gone", "passage-gone", "no-wordings"] as const;
export type LessonFlag = (typeof LESSON_FLAGS)[number];

export const lesson = z.object({
  id: z.string(),
  kind: z.enum(LESSON_KINDS),
  title: z.string(),
  questions: z.array(z.string()),
  origins: z.array(z.string().nullable()).describe("For each question, the visitor's message that it was taken from."),
  text: z.string().nullable().describe("An answer's text, or its passage as that stands now."),
  page: z
    .object({ slug: z.string(), title: z.string().nullable().describe("Null when it is deleted or unpublished.") })
    .nullable()
    .describe("The article of a tied answer or of a block."),
  flag: z.enum(LESSON_FLAGS).nullable().describe("Why it is not in force."),
  createdAt: instant,
  updatedAt: instant,
});
export type Lesson = z.output<typeof lesson>;

export const passagesQuery = z.object({ q: requiredText(LIMITS.chatCharacters) });

export const foundPassage = z.object({
  slug: z.string(),
  title: z.string(),
  heading: z.string().nullable(),
  quote: z.string().describe("A substring of the article's stored body."),
});
export type FoundPassage = z.output<typeof foundPassage>;
