import { z } from "zod";
import { slug } from "./articles";
import { articleLink, reply } from "./chat";
import { instant } from "./fields";

export const gap = z.object({
  id: z.string(),
  question: z.string().describe("The commonest wording, as a visitor typed it."),
  count: z.number().describe("How many visitors missed on it."),
  thumbsDown: z.number(),
  otherWordings: z.array(z.string()),
  lastAskedAt: instant,
  conversationId: z.string().describe("The latest conversation that it came up in."),
  cited: z
    .array(articleLink.pick({ slug: true, title: true }))
    .describe("What the answers that got a thumb down cited."),
});
export type Gap = z.output<typeof gap>;

export const gapCheckRequest = z.strictObject({
  slug: slug.optional().describe("The article that should now answer it."),
});

export const gapCheck = z.object({ closed: z.boolean(), reply: reply.nullable() });
export type GapCheck = z.output<typeof gapCheck>;
