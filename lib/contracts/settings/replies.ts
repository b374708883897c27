import { z } from "zod";
import { problem, text } from "../fields";
import { LOCALES } from "../locale";
import { DEFAULT_TEMPLATES, placeholdersIn, TEMPLATE_KEYS } from "../templates/reply-templates";

const wording = z.strictObject({ en: text(2_000), zh: text(2_000) }).partial();

const replies = z
  .partialRecord(z.enum(TEMPLATE_KEYS), wording)
  .superRefine((own, context) => {
    for (const key of TEMPLATE_KEYS) {
      for (const locale of LOCALES) {
        const known = placeholdersIn(DEFAULT_TEMPLATES[locale][key]);
        const unknown = placeholdersIn(own[key]?.[locale] ?? "").find((name) => !known.includes(name));
        if (!unknown) continue;
        const { error, params } = problem(
          `This reply has no ${unknown} to fill in.`,
          `这条回复里不能使用 ${unknown}。`,
        );
        context.addIssue({ code: "custom", path: [key, locale], message: error, params });
      }
    }
  })
  .describe("The owner's wording of each template. An empty one stands for the default.");

export const repliesSettings = { replies };

export const repliesDefaults: z.output<z.ZodObject<typeof repliesSettings>> = { replies: {} };
