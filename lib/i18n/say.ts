import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { fillTemplate, type TemplateKey, templateOf } from "@/lib/contracts/templates/reply-templates";

/** One of the site's templates, in the owner's wording if there is one. Values are plain text, and are escaped here. */
export function say(
  settings: Pick<Settings, "replies">,
  locale: Locale,
  key: TemplateKey,
  values: Record<string, string> = {},
): string {
  return fillTemplate(templateOf(settings.replies, locale, key), (name) =>
    Object.hasOwn(values, name) ? escapeMarkdown(values[name] ?? "") : undefined,
  );
}

/** For use within a line. An underscore inside a word is no markup, so an email address stays as it was typed. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*[\]<>~|]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^ ?[#+-](?=[ #])/gu, (mark) =>
      mark.replace(/\S/, "\\$&"),
    );
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
