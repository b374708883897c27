import { Lexer } from "marked";
import { expect, test } from "vitest";
import { toNodes } from "./markdown";

/** Elements in brackets, so that markup which stayed text can be told from markup which did not. */
function outline(node: any): string {
  if (Array.isArray(node)) return node.map(outline).join("");
  if (typeof node !== "object" || node === null) return node || "";
  if (typeof node.type === "function") return outline(node.type(node.props));
  return `${node.type}${node.props.href ? `<${node.props.href}>` : ""}(${outline(node.props.children)})`;
}

test.each([
  ["1. One\n   - **Inner**\n2. `a<b`", "ol(li(Oneul(li(strong(Inner))))li(code(a<b)))"],
  ["| A | B |\n|---|---|\n| 1 | 2 |", "div(table(thead(tr(th(A)th(B)))tbody(tr(td(1)td(2)))))"],
  ["```html\n<p>&amp;</p>\n```", "pre(<p>&amp;</p>)"],
  ["\\*2\\* \\[a\\] &lt;3 &#x4e2d;", "p(*2* [a] <3 中)"],
  ["9~12点、14~18点 ~~old~~", "p(9~12点、14~18点 del(old))"],
  ["[Prices](../prices) [Call](tel:+4420)", "p(a<https://a.example/prices>(Prices) a<tel:+4420>(Call))"],
  ["见 https://b.example/x。然后付款", "p(见 a<https://b.example/x>(https://b.example/x)。然后付款)"],
  ["<script>alert(1)</script>", "p(<script>alert(1)</script>)"],
  ["Hi <img src=x onerror=alert(1)>", "p(Hi <img src=x onerror=alert(1)>)"],
  ["![A map](https://b.example/track.png)", "p(A map)"],
  ["[a](javascript:alert(1)) [b](JaVaScRiPt:1) [c](data:text/html,x) <vbscript:x>", "p(a b c vbscript:x)"],
])("%j", (text, expected) => {
  expect(outline(toNodes(Lexer.lex(text), "https://a.example/help/fees"))).toBe(expected);
});
