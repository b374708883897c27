/** @jsxImportSource preact */
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { decodeEntities } from "./decode-entities";
import { LinkedText, SafeLink } from "./links";

/** Made into nodes, never into HTML: markup stays text, and an image is its description. */
export function Markdown({ text, base }: { text: string; base?: string | null }): ComponentChildren {
  const nodes = useMemo(() => toNodes(Lexer.lex(text), base ?? undefined), [text, base]);
  return <div class="prose">{nodes}</div>;
}

export function toNodes(tokens: Token[], base?: string): ComponentChildren[] {
  return tokens.map((token) => toNode(token as MarkedToken, base));
}

function toNode(token: MarkedToken, base?: string): ComponentChildren {
  const inner = "tokens" in token && token.tokens && toNodes(token.tokens, base);
  switch (token.type) {
    case "paragraph":
      return <p>{inner}</p>;
    case "heading":
      return <p class="heading">{inner}</p>;
    case "blockquote":
      return <blockquote>{inner}</blockquote>;
    case "list":
      return toList(token, base);
    case "table":
      return toTable(token, base);
    case "code":
      return <pre tabIndex={0}>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{inner}</strong>;
    case "em":
      return <em>{inner}</em>;
    case "del":
      // A lone tilde marks a range, as in 9~12点、14~18点.
      return token.raw.startsWith("~~") ? <del>{inner}</del> : ["~", inner, "~"];
    case "link":
      if (token.raw === token.text && /^http/i.test(token.raw)) return <LinkedText text={token.raw} />;
      return (
        <SafeLink href={token.href} base={base}>
          {inner}
        </SafeLink>
      );
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "text":
    case "image":
      return inner || decodeEntities(token.text);
    case "html":
      return token.block ? <p>{token.text.trim()}</p> : token.text;
    case "escape":
      return token.text;
    default:
      return null;
  }
}

function toList({ ordered, start, items }: Tokens.List, base?: string): ComponentChildren {
  const rows = items.map((item, index) => (
    <li key={index}>
      {item.task && (item.checked ? "☑ " : "☐ ")}
      {toNodes(item.tokens, base)}
    </li>
  ));
  return ordered ? <ol start={Number(start)}>{rows}</ol> : <ul>{rows}</ul>;
}

function toTable({ header, rows }: Tokens.Table, base?: string): ComponentChildren {
  const toRow = (cells: Tokens.TableCell[], row: number): ComponentChildren => (
    <tr key={row}>
      {cells.map(({ tokens, header: isHeader, align }, column) => {
        const Cell = isHeader ? "th" : "td";
        return (
          <Cell key={column} style={{ textAlign: align }}>
            {toNodes(tokens, base)}
          </Cell>
        );
      })}
    </tr>
  );
  return (
    <div class="table" tabIndex={0}>
      <table>
        <thead>{toRow(header, 0)}</thead>
        <tbody>{rows.map(toRow)}</tbody>
      </table>
    </div>
  );
}
