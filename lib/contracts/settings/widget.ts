import { z } from "zod";
import { problem, text, webAddressOrEmpty } from "../fields";
import { LOCALES } from "../locale";

export const MOST_STARTERS = 6;

/** Taken with or without its "#", short or long, and stored as #rrggbb. */
export const colour = z
  .string()
  .trim()
  .max(20)
  .overwrite((given) => {
    const digits = given.normalize("NFKC").toLowerCase().replace(/^#/, "");
    return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  })
  .refine(
    (value) => /^#[0-9a-f]{6}$/.test(value),
    problem("Use a hex colour such as #4549c9.", "请使用十六进制颜色，例如 #4549c9。"),
  );

const starters = z
  .array(text(200))
  .max(100)
  .overwrite((questions) => [...new Set(questions.filter(Boolean))])
  .refine(
    (questions) => questions.length <= MOST_STARTERS,
    problem(`Use ${MOST_STARTERS} questions at most.`, `最多 ${MOST_STARTERS} 个问题。`),
  );

/** A text left empty stands for its default. */
const widget = z.strictObject({
  name: text(60),
  colour,
  position: z.enum(["right", "left"]),
  theme: z.enum(["auto", "light", "dark"]),
  language: z.enum(["auto", ...LOCALES]),
  welcome: z.strictObject({ en: text(500), zh: text(500) }),
  starters: z.strictObject({ en: starters, zh: starters }),
  privacyUrl: webAddressOrEmpty,
});
export type WidgetSettings = z.output<typeof widget>;

export const widgetSettings = { widget };

export const widgetDefaults: z.output<z.ZodObject<typeof widgetSettings>> = {
  widget: {
    name: "",
    colour: "#4549c9",
    position: "right",
    theme: "auto",
    language: "auto",
    welcome: { en: "", zh: "" },
    starters: { en: [], zh: [] },
    privacyUrl: "",
  },
};
