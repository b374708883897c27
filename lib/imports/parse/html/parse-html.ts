import { parseHTML } from "linkedom";
import { oneLine } from "@/lib/imports/text";

/** The body of a document that holds `html`, whichever of its own html, head and body tags that has. */
export function parseFragment(html: string): HTMLElement {
  const inner = html.replace(/<!doctype[^>]*>|<\?xml[^>]*>|<\/?(?:html|head|body)(?:\s[^>]*)?>/gi, "");
  const { body } = parseHTML(`<!doctype html><html><head></head><body>${inner}</body></html>`).document;
  // linkedom keeps the case of attribute names, and older sites write them in capitals.
  for (const element of all(body, "*")) {
    for (const name of element.getAttributeNames().filter((name) => /^[A-Z][\w-]*$/.test(name))) {
      element.setAttribute(name.toLowerCase(), element.getAttribute(name) ?? "");
    }
  }
  return body;
}

export function all(root: Element, selector: string): Element[] {
  return [...root.querySelectorAll(selector)];
}

export function textOf(element: Element | null | undefined): string {
  return oneLine(element?.textContent);
}

/** The content of each meta tag that goes by one of `names`, in the order of the names. */
export function metaContents(root: Element, ...names: string[]): string[] {
  const tags = all(root, "meta[content]");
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
