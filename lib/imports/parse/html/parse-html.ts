import { parseHTML } from "linkedom";
import { oneLine } from "@/lib/imports/text";

/** The body of a document that holds `html`, whichever of its own html, head and body tags that has. */
export function parseFragment(html: string): HTMLElement {
  const inner = html.replace(/<!doctype[^>]*>|<\?xml[^>]*>|<\/?(?:html|head|body)(?:\s[^>]*)?>/gi, "");
  const { body } = parseHTML(`<!doctype html><html><head></head><body>${inner}</body></html>`).document;
  // linkedom keeps the case of attribute names, and older sites write them in capitals.
  for (const element of /\s[A-Z][\w-]*\s*=|\sHIDDEN\b/.test(inner) ? all(body, "*") : []) {
    for (const name of element.getAttributeNames().filter((name) => /^[A-Z][\w-]*$/.test(name))) {
      element.setAttribute(name.toLowerCase(), element.getAttribute(name) ?? "");
    }
  }
  return body;
}

export function all(root: Element, selector: string): Element[] {
  // linkedom compiles a selector at each call, which for a bare tag costs more than the search.
  return [...(/^[a-z]+\d?$/.test(selector) ? root.getElementsByTagName(selector) : root.querySelectorAll(selector))];
}

export function textOf(element: Element | null | undefined): string {
  return oneLine(element?.textContent);
}

/** The content of each meta tag that goes by one of `names`, in the order of the names. */
export function metaContents(root: Element, ...names: string[]): string[] {
  const tags = [...root.getElementsByTagName("meta")];
  const nameOf = (tag: Element): string | undefined =>
    ["name", "property", "itemprop", "http-equiv"].map((key) => tag.getAttribute(key)?.toLowerCase()).find(Boolean);
  return names
    .flatMap((name) => tags.filter((tag) => nameOf(tag) === name))
    .map((tag) => oneLine(tag.getAttribute("content")))
    .filter(Boolean);
}

/** The characters that are not inside a link. */
export function proseLength(element: Element): number {
  const linked = all(element, "a[href]").filter((link) => !link.getAttribute("href")?.startsWith("#"));
  return linked.reduce((length, link) => length - letters(link), letters(element));
}

export function letters(element: Element): number {
  return (element.textContent ?? "").replace(/[\s|·•›»/]+/g, "").length;
}

export function webAddressOf(address: string | null | undefined, base: string | undefined): string | undefined {
  const url = address ? URL.parse(address.trim(), base) : null;
  return url && /^https?:$/.test(url.protocol) && !url.username ? url.href : undefined;
}

export const HEADINGS = "h1, h2, h3, h4, h5, h6";

export function isHeading(element: Element | null): boolean {
  return /^H[1-6]$/.test(element?.tagName ?? "");
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

export function classOf(element: Element | null): string {
  // Asking linkedom for the class builds a token list, even where there is none.
  return element?.getAttributeNode("class")?.value ?? "";
}

/** Its classes and id as lower-case words, so that `tabPane`, `tab_pane` and `tab-pane` read alike. */
export function namesOf(element: Element | null): string {
  return `${classOf(element)} ${element?.getAttribute("id") ?? ""}`
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/[_-]+/g, "-")
    .trim();
}

/** The nearest sibling on that side that shows any text. */
export function neighbourOf(node: Node, side: "previousSibling" | "nextSibling"): Node | undefined {
  for (let other = node[side]; other; other = other[side]) {
    if (other.nodeType !== other.COMMENT_NODE && other.textContent?.trim()) return other;
  }
  return undefined;
}

export function ancestorsOf(element: Element): Element[] {
  const ancestors: Element[] = [];
  for (let above = element.parentElement; above; above = above.parentElement) ancestors.push(above);
  return ancestors;
}

export function create(beside: Element, tag: string, ...content: (Node | string)[]): Element {
  const element = beside.ownerDocument.createElement(tag);
  for (const part of content) element.append(part);
  return element;
}
