import { withoutHtml } from "./embedded-html";

const CODE = /(^[ \t>]*(`{3,}|~{3,})[^\n]*\n[^]*?^[ \t>]*\2[`~]*[ \t]*$|(?<!`)(`+)(?!`)[^\n]+?(?<!`)\3(?!`))/;
const TEMPLATE_CODE =
  /\{(?:%|\{<)\s*(?:highlight|codeblock)\b[^\n]*?(?:%|>\})\}\n([^]*?)\n\{(?:%|\{<)\s*(?:end|\/)(?:highlight|codeblock)\s*(?:%|>\})\}/;
const REFERENCE = /\]\(\{\{[<%]\s*(?:rel)?ref\s+"([^"\n]+)"\s*[>%]\}\}\)/g;
const TEMPLATE_TAG = /\{%[^\n]*?%\}|\{\{[<%][^\n]*?[>%]\}\}|<!--[^]*?-->/g;
const SITE_ROOT = /\{\{\s*(?:site\.(?:base)?url|["']([^"'\n]*)["']\s*\|\s*(?:relative|absolute)_url)\s*\}\}/g;
/** The title of a folded section is often the question that it answers. */
const TITLED_TAG =
  /^[ \t]*(?:\{\{[<%]|\{%|<(?=[A-Z][a-z]))\s*(?:(?:details|expand|collapse)|\w+[^\n<>{}]*?\s(?:title|summary|label)=)\s*"([^"\n]+)"[^\n<>{}]*(?:[>%]\}\}?|>)[ \t]*$/gm;
/** MDX's imports and components, and the fences of a callout. */
const COMPONENT_LINE =
  /^(?:import .+ from ["'].+["'];?|[ \t]*<\/?[A-Z][a-z][\w.]*(?:\s[^<>\n]*)?\/?>|:{3,}(?: ?\w+)?)[ \t]*$/gm;
const LINK_TARGET = /(\]\(|^\[[^\]^\n]+\]:[ \t]+)(?![a-z][a-z+.-]*:|<)([^\s()]+)/gim;

/** Drops what only a site generator understands, and points links at the site. Code is left as it is. */
export function plainMarkdown(markdown: string, url: string | undefined): string {
  const verbatim = new RegExp(`${CODE.source}|${TEMPLATE_CODE.source}`, "gm");
  let plain = "";
  let from = 0;
  for (const { 0: whole, 4: templateCode, index } of markdown.matchAll(verbatim)) {
    plain += plainProse(markdown.slice(from, index), url);
    plain += templateCode === undefined ? whole : `\`\`\`\n${templateCode}\n\`\`\``;
    from = index + whole.length;
  }
  return withoutHtml(plain + plainProse(markdown.slice(from), url), url);
}

function plainProse(prose: string, url: string | undefined): string {
  const plain = prose
    .replace(REFERENCE, "]($1)")
    .replace(SITE_ROOT, "$1")
    .replace(TITLED_TAG, "\n**$1**\n")
    .replace(COMPONENT_LINE, "")
    .replace(TEMPLATE_TAG, "")
    .replace(/\n{3,}/g, "\n\n");
  if (!url) return plain;
  return plain.replace(LINK_TARGET, (_whole, before: string, target: string) => before + absolute(target, url));
}

/** A link to a neighbouring Markdown file takes the shape of this page's own address. */
function absolute(target: string, url: string): string {
  const [, file, fragment = ""] = /^(.*)\.md(#.*)?$/i.exec(target) ?? [];
  const ending = /\.html?$|\/$/.exec(url)?.[0] ?? "";
  const resolved = file ? URL.parse(file + ending + fragment, url.replace(/\/$/, "")) : URL.parse(target, url);
  return resolved?.href ?? target;
}
