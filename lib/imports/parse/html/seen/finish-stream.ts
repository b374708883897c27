import { all } from "../parse-html";

const PLACE = /^(.*)([BP]):(\w+)$/;
const LONGEST_WAITING_TEXT = 200;

/**
 * React streams a page as placeholders (`B:0` with a fallback, `P:0` without) and hidden segments (`S:0`), which its
 * script moves into place.
 */
export function finishStream(root: Element): void {
  const places = all(root, "template[id]").filter(({ id }) => PLACE.test(id));
  if (places.length === 0) return;
  const segments = new Map(all(root, '[id*="S:"]').map((segment) => [segment.id, segment]));
  for (const place of places) {
    const segment = segments.get(place.id.replace(PLACE, "$1S:$3"));
    if (segment?.contains(place)) continue;
    const fallback = PLACE.exec(place.id)?.[2] === "B" ? fallbackOf(place) : [];
    const isWaiting = fallback.map((node) => node.textContent).join("").length < LONGEST_WAITING_TEXT;
    if (segment || isWaiting) for (const node of fallback) node.remove();
    for (const node of [...(segment?.childNodes ?? [])]) place.before(node);
    place.remove();
  }
}

/** A boundary runs from the comment `$?` to the comment `/$`, and may hold others. */
function fallbackOf(place: Element): ChildNode[] {
  const nodes: ChildNode[] = [];
  let depth = 0;
  for (let node = place.nextSibling; node; node = node.nextSibling) {
    const comment = node.nodeType === node.COMMENT_NODE ? (node.textContent ?? "") : "";
    if (comment.startsWith("$")) depth++;
    if (comment === "/$" && depth-- === 0) return nodes;
    nodes.push(node);
  }
  // A minifier has taken the comments out.
  return nodes.slice(0, 1);
}
