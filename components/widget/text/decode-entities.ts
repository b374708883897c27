const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };

/** Numeric references and the names that escaping produces. The full table would outweigh the widget. */
export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g,
    (_, name: string, code: string) => (name ? (NAMED[name] ?? "") : String.fromCodePoint(Number(`0${code}`))),
  );
}
