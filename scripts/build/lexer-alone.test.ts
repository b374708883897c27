import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { Lexer } from "marked";
import { expect, test } from "vitest";
import { lexerAlone } from "./lexer-alone.mjs";

test("the lexer that the widget ships reads as marked's does, and has no renderer", async () => {
  const { outputFiles } = await build({
    stdin: { contents: 'export { Lexer } from "marked";' },
    plugins: [lexerAlone],
    bundle: true,
    write: false,
    globalName: "shipped",
  });
  const code = outputFiles[0]!.text;
  const shipped = new Function(`${code}; return shipped.Lexer`)();
  const markdown = readFileSync("docs/architecture.md", "utf8");
  expect(JSON.stringify(shipped.lex(markdown))).toBe(JSON.stringify(Lexer.lex(markdown)));
  expect(code).not.toContain("<blockquote>");
});
