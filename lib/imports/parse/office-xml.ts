import { DOMParser, XMLSerializer } from "@xmldom/xmldom";
import { strFromU8, strToU8 } from "fflate";

/** Elements and attributes go by their local names here, as programs differ in their prefixes. */
export function parseXml(xml: string | Uint8Array | undefined): Element {
  const text = (typeof xml === "object" ? strFromU8(xml) : xml) ?? "<none/>";
  const refuse = (message: string): never => {
    throw new Error(message);
  };
  const errorHandler = { warning() {}, error: refuse, fatalError: refuse };
  return new DOMParser({ errorHandler }).parseFromString(text.replace(/^\ufeff/, ""), "text/xml").documentElement;
}

export function xmlBytes(root: Element): Uint8Array {
  return strToU8(new XMLSerializer().serializeToString(root));
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const children: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!name || (node as Element).localName === name))
      children.push(node as Element);
  }
  return children;
}

export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

export function descendantsOf(root: Element, name: string): Element[] {
  return Array.from(root.getElementsByTagNameNS("*", name));
}

export function attributeOf(element: Element | undefined, name = "val"): string | undefined {
  return Array.from(element?.attributes ?? []).find(({ localName }) => localName === name)?.value;
}

/** A switch such as `<w:vanish/>` is on unless its value says otherwise. */
export function isOn(element: Element | undefined): boolean {
  return element !== undefined && !/^(0|false|off)$/.test(attributeOf(element) ?? "");
}
