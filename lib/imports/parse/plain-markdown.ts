import { withoutHtml } from "./embedded-html";

export const CODE = /(^[ \t>]*(`{3,}|~{3,})[^\n]*\n[^]*?^[ \t>]*\2[`~]*[ \t]*$|(?<!`)(`+)(?!`)[^\n]+?(?<!`)\3(?!`))/gm;
const TEMPLATE_CODE =
  /\{(?:%|\{<)\s*(?:highlight|codeblock)\b[^\n]*?(?:%|>\})\}\n([^]*?)\n\{(?:%|\{<)\s*(?:end|\/)(?:highlight|codeblock)\s*(?:%|>\})\}/;
const REFERENCE = /\]\(\{\{[<%]\s*(?:rel)?ref\s+"([^"\n]+)"\s*[>%]\}\}\)/g;
const TEMPLATE_TAG = /\{%[^\n]*?%\}|\{\{[<%][^\n]*?[>%]\}\}|<!--[^]*?-->/g;
/** Notes to the authors, in Liquid, Hugo, MDX and Obsidian, and as a link that nothing uses. */
const COMMENT =
  /\{%-?\s*comment\s*-?%\}[^]*?\{%-?\s*endcomment\s*-?%\}|\{\{[<%]\s*comment\s*[>%]\}\}[^]*?\{\{[<%]\s*\/comment\s*[>%]\}\}|\{\/\*[^]*?\*\/\}|(?<!\S)%%[^]*?%%(?!\S)|^\[(?:\/\/|comment)\]: (?:#|<>) .*$/gm;
/** MkDocs indents a tab's or a callout's text under its title, where Markdown would take it for code. */
const INDENTED_PANEL =
  /^(?:===[+!]?(?= ")|(?:!!!|\?\?\?\+?) [\w -]+?)(?: "([^\n]*)")?[ \t]*\n((?:[ \t]*\n)*(?: {4}|\t).*(?:\n(?:[ \t]*\n)*(?: {4}|\t).*)*)/gm;
/** A callout's title in Docusaurus and VitePress, and a tab's in Hexo. */
const TITLED_FENCE = /^[ \t]*(?::{3,} ?\w+(?:\[(.+)\]|[ \t]+([^\s{].*?))|<!--\s*tab\s+(.+?)(?:@.*)?\s*-->)[ \t]*$/gm;
const RAISED = /(?<=[\p{L}\p{N}])\^([\p{L}\p{N}]{1,4})\^/gu;
const SITE_ROOT = /\{\{\s*(?:site\.(?:base)?url|["']([^"'\n]*)["']\s*\|\s*(?:relative|absolute)_url)\s*\}\}/g;
/** The title of a folded section is often the question that it answers. */
const TITLED_TAG =
  /^[ \t]*(?:\{\{[<%]|\{%|<(?=[A-Z][a-z]))\s*(?:(?:details|expand|collapse|tab)|tab\b[^\n<>{}]*?\s(?:name|header|tabName)=|\w+[^\n<>{}]*?\s(?:title|summary|label)=)\s*"([^"\n]+)"[^\n<>{}]*(?:[>%]\}\}?|>)[ \t]*$/gm;
/** MDX's imports and components, and the fences of a callout. */
const COMPONENT_LINE =
  /^(?:import .+ from ["'].+["'];?|[ \t]*<\/?[A-Z][a-z][\w.]*(?:\s[^<>\n]*)?\/?>|[ \t]*:{3,}(?: ?\w+)?)[ \t]*$/gm;
const LINK_TARGET = /(\]\(|^\[[^\]^\n]+\]:[ \t]+)(?![a-z][a-z+.-]*:|<)([^\s()]+)/gim;

/** Drops what only a site generator understands, and points links at the site. Code is left as it is. */
export function plainMarkdown(given: string, url: string | undefined): string {
  const markdown = withPanelsOpen(given);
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

function withPanelsOpen(markdown: string): string {
  const codeOrPanel = new RegExp(`${CODE.source}|${INDENTED_PANEL.source}`, "gm");
  return markdown.replace(
    codeOrPanel,
    (whole, code?: string, _fence?: string, _ticks?: string, title?: string, text = "") => {
      const opened = code ? whole : withPanelsOpen(text.replace(/^( {4}|\t)/gm, ""));
      return title ? `${whole.startsWith("=") ? `### ${title}` : `**${title}**`}\n\n${opened}` : opened;
    },
  );
}

function plainProse(prose: string, url: string | undefined): string {
  const plain = prose
    .replace(COMMENT, "")
    .replace(RAISED, "<sup>$1</sup>")
    .replace(TITLED_FENCE, "\n**$1$2$3**\n")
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
