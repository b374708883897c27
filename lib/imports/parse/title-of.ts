import { oneLine } from "../text";
import { all, parseFragment, textOf } from "./html/parse-html";
import { toMarkdown } from "./html/to-markdown";

/** A title is plain text, so what is struck out of it goes, and what is raised is written as in the body. */
export function titleOf(html: string): string {
  const root = parseFragment(html.replaceAll("<br>", " "));
  if (!root.querySelector("s, sup")) return textOf(root);
  for (const struck of all(root, "s")) struck.remove();
  for (const other of all(root, ":not(sup)")) other.replaceWith(...other.childNodes);
  return oneLine(toMarkdown(root).replace(/\\(.)/g, "$1"));
}
