import { childAt, childrenOf } from "../office-xml";

const WHITE_SPACE = new Set(["tab", "br", "cr"]);

/** A new element of the same document and prefix as `like`. */
export function elementLike(like: Element, name: string, value?: string): Element {
  const element = like.ownerDocument.createElementNS(like.namespaceURI, `${like.prefix}:${name}`);
  if (value !== undefined) element.setAttributeNS(like.namespaceURI, `${like.prefix}:val`, value);
  return element;
}

export function runOf(paragraph: Element, text: string): Element {
  const run = elementLike(paragraph, "r");
  run.appendChild(elementLike(paragraph, "t")).appendChild(paragraph.ownerDocument.createTextNode(text));
  return run;
}

/** Sets one of a run's ("rPr") or a paragraph's ("pPr") own properties. */
export function setProperty(owner: Element, kind: "rPr" | "pPr", property: Element): void {
  const properties = childAt(owner, kind) ?? owner.insertBefore(elementLike(owner, kind), owner.firstChild);
  for (const old of childrenOf(properties, property.localName)) remove(old);
  properties.appendChild(property);
}

export function remove(element: Element): void {
  element.parentNode?.removeChild(element);
}

export function unwrap(element: Element): void {
  while (element.firstChild) element.parentNode?.insertBefore(element.firstChild, element);
  remove(element);
}

export function enclosing(element: Element, ...names: string[]): Element | undefined {
  const parent = element.parentNode as Element | null;
  return !parent || names.includes(parent.localName) ? (parent ?? undefined) : enclosing(parent, ...names);
}

/** Without the text boxes in it, whose paragraphs are their own. */
export function wordsIn(element: Element): string {
  const { localName } = element;
  if (localName === "t" || localName === "delText") return element.textContent ?? "";
  if (localName === "txbxContent" || localName === "pPr") return "";
  return WHITE_SPACE.has(localName) ? " " : childrenOf(element).map(wordsIn).join("");
}
