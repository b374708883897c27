import type { Nodes } from "mdast";
import type { MdxJsxFlowElement, MdxJsxTextElement } from "mdast-util-mdx";
import { isText, type Known, valueOf } from "./values";

export type Component = MdxJsxFlowElement | MdxJsxTextElement;

export const LABELS = ["label", "title", "summary", "question", "heading", "header", "name"];

/** A tag in lower case is HTML, which is read later. */
export function isComponent(node: Nodes | undefined): node is Component {
  return (
    (node?.type === "mdxJsxFlowElement" || node?.type === "mdxJsxTextElement") && !/^[a-z][\w-]*$/.test(node.name ?? "")
  );
}

/** A component on one line is parsed as part of a paragraph. Lifts out, and returns, those that have it to themselves. */
export function unravel(node: Nodes): Nodes[] {
  if (!("children" in node)) return [];
  const isBlank = (child: Nodes): boolean => child.type === "text" && child.value.trim() === "";
  const lifted: Nodes[] = [];
  (node.children as Nodes[]) = node.children.flatMap((child): Nodes[] => {
    const inner = child.type === "paragraph" ? child.children.filter((one) => !isBlank(one)) : [];
    if (inner.length === 0 || !inner.every(isComponent)) return [child];
    lifted.push(...inner);
    return inner;
  });
  return [...lifted, ...node.children.flatMap(unravel)];
}

/** Its own, or the one that its tab strip lists for it: by its value, or by its place. */
export function labelOf(node: Component, parent: Nodes | undefined, known: Known): string | undefined {
  const own = propertiesOf(node, known);
  const strip = isComponent(parent) ? propertiesOf(parent, known) : {};
  const tabs = [strip.values ?? strip.items ?? strip.labels ?? []].flat() as (string | Known)[];
  const place = isComponent(parent) ? (parent.children as Nodes[]).filter(isComponent).indexOf(node) : -1;
  const tab = own.value ? tabs.find((one) => typeof one === "object" && one?.value === own.value) : tabs[place];
  const listed = typeof tab === "object" ? tab?.label : tab;
  const labels = [...LABELS.map((name) => own[name]), listed, own.value];
  return node.children.length > 0 || own.title ? labels.filter(isText).map(String)[0] : undefined;
}

export function propertiesOf({ attributes }: Component, known: Known): Known {
  const named = attributes.filter((attribute) => attribute.type === "mdxJsxAttribute");
  return Object.fromEntries(
    named.map(({ name, value }) => [
      name,
      typeof value === "object" ? valueOf(value?.data?.estree?.body[0], known) : value,
    ]),
  );
}
