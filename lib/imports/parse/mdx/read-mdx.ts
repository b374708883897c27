import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { mdxFromMarkdown } from "mdast-util-mdx";
import { mdxjs } from "micromark-extension-mdxjs";
import type { ImportWarning } from "@/lib/contracts/imports";
import { type Component, isComponent, labelOf, LABELS, propertiesOf, unravel } from "./components";
import { isText, type Known, learn, valueOf } from "./values";

/** What generators allow in MDX, and MDX itself does not. */
const NOT_MDX = /(^ *(`{3,})[^]*?^ *\2|`[^`\n]+`)|<!--[^]*?-->|\{#[\w-]+\}|<(https?:[^\s<>]+)>|<(br|hr)>/gm;

/**
 * The Markdown that an MDX file shows: no imports, components or comments, and each tab under its label. Nothing in it
 * is run. Undefined if it is not MDX after all.
 */
export function readMdx(
  given: string,
  frontMatter: Known,
): { markdown: string; warnings: ImportWarning[] } | undefined {
  const mdx = given.replace(NOT_MDX, (_whole, code?: string, _fence?: string, url?: string, tag?: string) =>
    tag ? `<${tag}/>` : (code ?? url ?? ""),
  );
  const known: Known = { frontMatter, frontmatter: frontMatter };
  const warnings: ImportWarning[] = [];
  let unread = false;
  const sourceOf = ({ position }: Nodes): string => mdx.slice(position?.start.offset, position?.end.offset);

  function shown(node: Nodes, parent?: Nodes): string {
    if (node.type === "mdxjsEsm") return "";
    if (node.type === "mdxFlowExpression" || node.type === "mdxTextExpression") {
      const [statement] = node.data?.estree?.body ?? [];
      const value = valueOf(statement, known);
      // Braces straight after a word belong to it, as in a formula's \frac{a}{b}.
      if (statement && /\\\w+(\{[^{}]*\})*$|[_^]$/.test(mdx.slice(0, node.position?.start.offset).slice(-80)))
        return sourceOf(node);
      unread ||= statement !== undefined && !isText(value);
      return isText(value) ? String(value) : "";
    }
    if (isComponent(node)) return component(node, parent);
    if (!("children" in node)) return sourceOf(node);
    let [text, from] = ["", node.position?.start.offset];
    for (const child of node.children) {
      text += mdx.slice(from, child.position?.start.offset) + checked(child, node);
      from = child.position?.end.offset;
    }
    return text + mdx.slice(from, node.position?.end.offset);
  }

  /** A block that needs its code run to be complete is warned of. */
  function checked(node: Nodes, parent: Nodes): string {
    const article = shown(node, parent);
    if (!unread || !/^(paragraph|heading|mdxFlowExpression|mdxJsxFlowElement)$/.test(node.type)) return article;
    unread = false;
    warnings.push({ kind: "textMissing", source: sourceOf(node), article: article.trim() });
    return article;
  }

  function component(node: Component, parent: Nodes | undefined): string {
    const label = labelOf(node, parent, known);
    const isInline = node.type === "mdxJsxTextElement" && !blocks.has(node);
    const inner = node.children.map((child) => checked(child, node).replaceAll(`\n${indentOf(child)}`, "\n"));
    const content = inner.join(node.type === "mdxJsxTextElement" ? "" : "\n\n");
    const values = Object.entries(propertiesOf(node, known)).filter(([name]) => !LABELS.includes(name));
    unread ||= values.some(([, value]) =>
      (isInline && !content ? /\d/ : /\p{Sc}\s?\d|\d\s?元/u).test(JSON.stringify(value) ?? ""),
    );
    if (isInline) return content || (label ?? "");
    return `\n${label ? `### ${label}\n\n` : ""}${content}\n`.replaceAll("\n", `\n${indentOf(node)}`);
  }

  function indentOf({ position }: Nodes): string {
    const start = position?.start.offset ?? 0;
    return /^[ \t]*/.exec(mdx.slice(start - (position?.start.column ?? 1) + 1, start))?.[0] ?? "";
  }

  const tree = parse(mdx);
  if (!tree) return undefined;
  const blocks = new Set(unravel(tree));
  for (const node of tree.children) if (node.type === "mdxjsEsm") learn(node.data?.estree?.body ?? [], known);
  return { markdown: shown(tree), warnings };
}

function parse(mdx: string): ReturnType<typeof fromMarkdown> | undefined {
  try {
    return fromMarkdown(mdx, { extensions: [mdxjs()], mdastExtensions: [mdxFromMarkdown()] });
  } catch {
    return undefined;
  }
}
