import { z } from "zod";
import { slug, standing } from "../articles";
import { problem } from "../fields";
import { pathOfAddress } from "../path-of-address";

/** A pasted address stands for its path. */
const path = z
  .string()
  .trim()
  .max(2_000)
  .refine((given) => given !== "", problem("Use a path such as /blog.", "请填写路径，例如 /blog。"))
  .overwrite(pathOfAddress);

export const standingCorrection = z
  .strictObject({
    slug: slug.optional().describe("One article."),
    path: path.optional().describe("Every article whose address is at or under this path, on any host."),
    standing,
  })
  .refine(
    (correction) => (correction.slug === undefined) !== (correction.path === undefined),
    problem("Give either a slug or a path.", "请填写标识或路径，二选一。"),
  );
export type StandingCorrection = z.output<typeof standingCorrection>;

export const standingSettings = {
  standings: z
    .array(standingCorrection)
    .max(1_000)
    .describe("Corrections of which pages speak for the firm. A slug beats a path, and a longer path a shorter."),
};

export const standingDefaults: z.output<z.ZodObject<typeof standingSettings>> = { standings: [] };
