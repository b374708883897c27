import { z } from "zod";
import { requiredText } from "./fields";
import { LIMITS } from "./limits";

/** One page holds them all, so that the reply box can search them as staff type. */
export const MOST_SAVED_REPLIES = LIMITS.pageItems;

export const savedReplyInput = z.strictObject({
  title: requiredText(LIMITS.nameCharacters),
  text: requiredText(LIMITS.chatCharacters),
});
export type SavedReplyInput = z.output<typeof savedReplyInput>;

export const savedReply = z.object({ id: z.string(), title: z.string(), text: z.string() });
export type SavedReply = z.output<typeof savedReply>;
