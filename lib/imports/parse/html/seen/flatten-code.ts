import { all } from "../parse-html";

/** Highlighters number the lines, wrap every word in a span, and name the spans "comment" and "hidden". */
export function flattenCode(root: Element): void {
  if (!root.querySelector("pre")) return;
  for (const element of all(root, ".gutter, .lnt, .ln, .linenos")) element.remove();
  for (const pre of all(root, "pre")) {
    for (const lineBreak of all(pre, "br")) lineBreak.replaceWith("\n");
    const names = `${pre.className} ${pre.firstElementChild?.className ?? ""}`;
    pre.setAttribute("class", names.match(/lang(uage)?-\S+/)?.[0] ?? "");
    pre.replaceChildren(pre.textContent ?? "");
  }
}
