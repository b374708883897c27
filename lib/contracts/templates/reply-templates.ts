import type { Locale, Text } from "../locale";
import { bookingReplies } from "./booking-replies";
import { doorReplies } from "./door-replies";
import { replies } from "./replies";

export const DEFAULT_TEMPLATES = {
  en: { ...replies.en, ...bookingReplies.en, ...doorReplies.en },
  zh: { ...replies.zh, ...bookingReplies.zh, ...doorReplies.zh },
};

export type TemplateKey = keyof typeof DEFAULT_TEMPLATES.en;

export const TEMPLATE_KEYS = Object.keys(DEFAULT_TEMPLATES.en) as TemplateKey[];

/** The owner's own wordings. An empty one stands for the default. */
export type OwnTemplates = Partial<Record<TemplateKey, Partial<Text>>>;

const PLACEHOLDER = /\{(\w+)\}/g;

export function templateOf(own: OwnTemplates, locale: Locale, key: TemplateKey): string {
  // An owner who has reworded the stop means it for every stop, until they word this one too.
  const inherited = key === "stopUnsure" && own.stop?.[locale]?.trim();
  return own[key]?.[locale]?.trim() || inherited || DEFAULT_TEMPLATES[locale][key];
}

export function fillTemplate(template: string, valueOf: (name: string) => string | undefined): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => valueOf(name) ?? whole);
}

export function placeholdersIn(template: string): string[] {
  return [...new Set(template.match(PLACEHOLDER))];
}
