const TITLE_CHARACTERS = 80;

/** The title is empty unless the first line reads as one. */
export function readPlainText(text: string): { title: string; body: string } {
  const [first = "", ...rest] = text.trim().split("\n");
  const body = rest.join("\n").replace(/^[=-]{3,}[ \t]*\n/, "");
  return body.trim() && readsAsTitle(first)
    ? { title: first.replace(/^#+\s+/, "").trim(), body: body.trim() }
    : { title: "", body: text.trim() };
}

export function readsAsTitle(line: string): boolean {
  return line.trim().length <= TITLE_CHARACTERS && /\p{L}/u.test(line) && !/[.,;:。，；：]\s*$/.test(line);
}
