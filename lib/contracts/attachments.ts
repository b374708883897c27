import { z } from "zod";

export const attachment = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string().describe("The media type, as told from the bytes."),
  size: z.number().describe("In bytes."),
});
export type Attachment = z.output<typeof attachment>;

/** What a person's message holds besides its text. */
export const attached = z.object({
  attachments: z.array(attachment).optional(),
  wordless: z.literal(true).optional().describe("The text only stands in for the file, as “[Picture]” does."),
});
export type Attached = z.output<typeof attached>;

export const WIDGET_PICTURES = ["logo", "wechatQr"] as const;
export type WidgetPicture = (typeof WIDGET_PICTURES)[number];
